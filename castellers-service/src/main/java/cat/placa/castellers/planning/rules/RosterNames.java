package cat.placa.castellers.planning.rules;

import cat.placa.castellers.planning.rules.castell.PlanException;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Checks typed names against a roster, and suggests the nearest for one that is not in it. */
final class RosterNames {
    private static final int MAX_SUGGESTION_DISTANCE = 8;

    private final Set<String> names;

    RosterNames(List<Person> everyone) {
        this.names = everyone.stream().map(Person::name).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    String spelling(String typed) {
        String name = Spelling.tidy(typed);
        if (!names.contains(name)) {
            String suggestion = nearest(name).map(" Is it '%s'?"::formatted).orElse("");
            throw new PlanException(
                    ErrorCode.UNKNOWN_NAME,
                    "Nobody in the roster is called '%s'.%s".formatted(Spelling.excerpt(name), suggestion));
        }
        return name;
    }

    private Optional<String> nearest(String name) {
        LevenshteinDistance distance = new LevenshteinDistance(MAX_SUGGESTION_DISTANCE);
        String folded = Spelling.fold(name);
        return names.stream()
                .map(candidate -> Map.entry(candidate, distance.apply(folded, Spelling.fold(candidate))))
                .filter(entry -> entry.getValue() >= 0)
                // Any short name is a few edits from any other.
                .filter(entry -> 2 * entry.getValue()
                        <= Math.max(name.length(), entry.getKey().length()))
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
