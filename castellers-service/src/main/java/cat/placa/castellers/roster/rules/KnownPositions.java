package cat.placa.castellers.roster.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The positions that every colla knows, in all their forms. They are data, in {@code positions.txt}. */
public final class KnownPositions {
    /** The longest is "pom de dalt". */
    public static final int MAX_WORDS = 3;

    private static final Map<String, String> USUAL_NAMES = load();
    private static final Set<String> ORDINALS = Set.of("segons", "terços", "quarts", "quints");
    private static final Set<String> NUMBERED = Set.of("laterals", "vents");

    private KnownPositions() {}

    public static boolean contains(String written) {
        return USUAL_NAMES.containsKey(written) || USUAL_NAMES.containsKey(Spelling.fold(written));
    }

    /** {@code terços} for {@code Tresos}, {@code terça} or {@code tercos}. */
    public static Optional<String> usualName(String written) {
        String asListed = USUAL_NAMES.get(written);
        return Optional.ofNullable(asListed == null ? USUAL_NAMES.get(Spelling.fold(written)) : asListed);
    }

    /** Some colles number the rows of the pinya, so "segons laterals" can be one position or two. */
    public static boolean isNumbered(String ordinal, String position) {
        return NUMBERED.contains(usualName(position).orElse(""))
                && ORDINALS.contains(usualName(ordinal).orElse(""));
    }

    public static boolean isNumbered(String phrase) {
        int space = phrase.indexOf(' ');
        return space > 0 && isNumbered(phrase.substring(0, space), phrase.substring(space + 1));
    }

    /** The first words of the positions that have several, without case or accents. */
    public static Set<String> phraseOpenings() {
        return USUAL_NAMES.keySet().stream()
                .filter(form -> form.contains(" "))
                .map(form -> form.substring(0, form.indexOf(' ')))
                .collect(Collectors.toSet());
    }

    private static Map<String, String> load() {
        Map<String, String> usualNames = new HashMap<>();
        for (String line : DataFile.lines("positions.txt")) {
            String[] forms = line.split(", ", -1);
            Arrays.stream(forms)
                    .flatMap(form -> Stream.of(form, Spelling.fold(form)))
                    .forEach(form -> usualNames.put(form, forms[0]));
        }
        return Map.copyOf(usualNames);
    }
}
