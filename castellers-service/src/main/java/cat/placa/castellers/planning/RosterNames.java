package cat.placa.castellers.planning;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.roster.rules.CatalanOrder;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Roster;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the people of a roster by the names in a request. */
final class RosterNames {
    private static final int MAX_SUGGESTION_DISTANCE = 8;

    private final Roster roster;
    private final Map<String, Person> byName;

    RosterNames(Roster roster) {
        this.roster = roster;
        this.byName = roster.people().stream().collect(Collectors.toMap(Person::name, person -> person));
    }

    /** If neither list is given, everyone is present. Someone who is injured never is. */
    List<Person> present(@Nullable List<String> present, @Nullable List<String> absent) {
        if (present != null && absent != null) {
            throw Refusal.invalid(ErrorCode.ABSENT_AND_PRESENT, "Give 'absent' or 'present', not both.");
        }
        Set<UUID> listed = (present == null ? requireNonNullElse(absent, List.<String>of()) : present)
                .stream().map(name -> require(name).id()).collect(Collectors.toSet());
        return roster.people().stream()
                .filter(person -> !person.injured() && listed.contains(person.id()) == (present != null))
                .toList();
    }

    Optional<Person> find(String typed) {
        return Optional.ofNullable(byName.get(Spelling.tidy(typed)));
    }

    /** Refuses a name that is not in the roster, and suggests the nearest. */
    Person require(String typed) {
        return find(typed).orElseThrow(() -> {
            String name = Spelling.tidy(typed);
            String suggestion = nearest(name).map(" Is it '%s'?"::formatted).orElse("");
            return Refusal.invalid(
                    ErrorCode.UNKNOWN_NAME,
                    "Nobody in the roster is called '%s'.%s".formatted(Spelling.excerpt(name), suggestion));
        });
    }

    private Optional<String> nearest(String name) {
        LevenshteinDistance distance = new LevenshteinDistance(MAX_SUGGESTION_DISTANCE);
        String folded = Spelling.fold(name);
        return CatalanOrder.sorted(byName.keySet()).stream()
                .map(candidate -> Map.entry(candidate, distance.apply(folded, Spelling.fold(candidate))))
                .filter(entry -> entry.getValue() >= 0)
                // Any short name is a few edits from any other.
                .filter(entry -> 2 * entry.getValue()
                        <= Math.max(name.length(), entry.getKey().length()))
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }
}
