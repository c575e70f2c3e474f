package cat.placa.castellers.roster.rules;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The positions that every colla knows, in all their forms. They are data, in {@code positions.txt}. */
public final class KnownPositions {
    /** The longest is "pom de dalt". */
    public static final int MAX_WORDS = 3;

    private static final Map<String, String> USUAL_NAMES = load();

    /** By its first word, how many words the longest position has. */
    private static final Map<String, Integer> MOST_WORDS = USUAL_NAMES.keySet().stream()
            .map(form -> form.split(" ", -1))
            .collect(Collectors.toMap(words -> words[0], words -> words.length, Math::max));

    private KnownPositions() {}

    public static boolean contains(String written) {
        return USUAL_NAMES.containsKey(written) || USUAL_NAMES.containsKey(Spelling.fold(written));
    }

    public static boolean anyOpensWith(String word) {
        return mostWordsFrom(word) > 0;
    }

    /** How many words the longest position has that opens with this one, or 0 if none does. */
    public static int mostWordsFrom(String first) {
        Integer asListed = MOST_WORDS.get(first);
        return asListed == null ? MOST_WORDS.getOrDefault(Spelling.fold(first), 0) : asListed;
    }

    /** {@code terços} for {@code Tresos}, {@code terça} or {@code tercos}. */
    public static Optional<String> usualName(String written) {
        String asListed = USUAL_NAMES.get(written);
        return Optional.ofNullable(asListed == null ? USUAL_NAMES.get(Spelling.fold(written)) : asListed);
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
