package cat.placa.castellers.roster.rules;

import org.jspecify.annotations.Nullable;

/** What a file calls someone, where that says more than the name under which they are shown. */
public record Names(@Nullable String fullName, @Nullable String nickname) {
    public static final Names NONE = new Names(null, null);
}
