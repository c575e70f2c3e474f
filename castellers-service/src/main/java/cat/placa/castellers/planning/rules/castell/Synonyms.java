package cat.placa.castellers.planning.rules.castell;

import cat.placa.castellers.roster.rules.KnownPositions;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Decides which words mean the same position when planning. It is not thread-safe. */
public final class Synonyms {
    private final Map<String, String> own = new HashMap<>();
    private final Map<String, String> seen = new HashMap<>();

    /** {@code words} has a colla's own words for each position. */
    public Synonyms(Map<String, List<String>> words) {
        words.forEach((position, others) -> others.forEach(other -> own.put(usual(other), usual(position))));
    }

    /**
     * Normalises and validates the synonyms that a user typed. Each word must lead directly to exactly one position.
     */
    public static Map<String, List<String>> validated(Map<String, List<String>> words, Limits limits) {
        if (words.values().stream().mapToInt(List::size).sum() > limits.positions()) {
            throw new PlanException(
                    ErrorCode.INVALID_SYNONYMS,
                    "A colla has at most %d words of its own.".formatted(limits.positions()));
        }
        Map<String, List<String>> tidy = new TreeMap<>();
        words.forEach((position, others) -> others.forEach(
                other -> tidy.computeIfAbsent(Spelling.position(position, limits), first -> new ArrayList<>())
                        .add(Spelling.position(other, limits))));
        Synonyms synonyms = new Synonyms(tidy);
        tidy.forEach((position, others) -> Stream.concat(Stream.of(position), others.stream())
                .forEach(word -> {
                    if (!synonyms.key(word).equals(usual(position))) {
                        throw new PlanException(
                                ErrorCode.INVALID_SYNONYMS,
                                "'%s' stands for two positions. Keep it under one.".formatted(word));
                    }
                }));
        return tidy;
    }

    /** Returns a key that is equal for all the words of one position. */
    public String key(String written) {
        return seen.computeIfAbsent(written, unseen -> own.getOrDefault(usual(written), usual(written)));
    }

    private static String usual(String written) {
        return Spelling.fold(KnownPositions.usualName(written).orElse(written));
    }
}
