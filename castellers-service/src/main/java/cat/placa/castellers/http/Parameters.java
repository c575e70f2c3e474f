package cat.placa.castellers.http;

import io.quarkiverse.resteasy.problem.HttpProblem;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Path and query parameters, read by hand because the framework answers a bad one with a bare 404. */
public final class Parameters {
    private static final Pattern UUID_FORM = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private Parameters() {}

    /** The UUID in a path, if that is what it holds. */
    public static Optional<UUID> id(String value) {
        return UUID_FORM.matcher(value).matches() ? Optional.of(UUID.fromString(value)) : Optional.empty();
    }

    public static OptionalInt whole(String name, @Nullable String value, int least, int most) {
        if (value == null) {
            return OptionalInt.empty();
        }
        if (!value.matches("\\d{1,10}") || Long.parseLong(value) < least || Long.parseLong(value) > most) {
            throw invalid(name, value, "a whole number from %d to %d".formatted(least, most));
        }
        return OptionalInt.of(Integer.parseInt(value));
    }

    public static <T extends Enum<T>> T choice(String name, String value, Class<T> type) {
        List<T> choices = List.of(type.getEnumConstants());
        return choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(value))
                .findAny()
                .orElseThrow(() -> invalid(
                        name,
                        value,
                        choices.stream()
                                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                                .collect(Collectors.joining(", ", "one of ", ""))));
    }

    public static HttpProblem invalid(String name, String value, String expected) {
        return Problems.of(400, "invalid-parameter", "'%s' is '%s', but must be %s.".formatted(name, value, expected));
    }
}
