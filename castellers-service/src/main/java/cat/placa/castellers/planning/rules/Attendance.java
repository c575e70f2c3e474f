package cat.placa.castellers.planning.rules;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.planning.rules.castell.PlanException;
import cat.placa.castellers.planning.rules.castell.Positions;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.roster.rules.CatalanOrder;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Roster;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The people who have come, and who among them can take each position. They are numbered in Catalan order, unless
 * {@link #numberedByHeight}.
 */
public final class Attendance {

    private final RosterNames rosterNames;
    private final Synonyms synonyms;
    private final List<Person> people;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, BitSet> peopleByPosition = new HashMap<>();

    /** If neither list is given, everyone is present. Someone who is injured never is. */
    public Attendance(Roster roster, Synonyms synonyms, @Nullable List<String> present, @Nullable List<String> absent) {
        if (present != null && absent != null) {
            throw new PlanException(ErrorCode.ABSENT_AND_PRESENT, "Give 'absent' or 'present', not both.");
        }
        List<Person> everyone = roster.inOrder();
        this.rosterNames = new RosterNames(everyone);
        this.synonyms = synonyms;
        Set<String> listed = (present == null ? requireNonNullElse(absent, List.<String>of()) : present)
                .stream().map(this::rosterName).collect(Collectors.toSet());
        this.people = everyone.stream()
                .filter(person -> !person.injured())
                .filter(person -> listed.contains(person.name()) == (present != null))
                .toList();
        index();
    }

    private Attendance(Attendance same, Comparator<Person> order) {
        this.rosterNames = same.rosterNames;
        this.synonyms = same.synonyms;
        this.people = same.people.stream().sorted(order).toList();
        index();
    }

    /** The searches settle a tie by the lowest number, so this keeps the alphabet from choosing between people. */
    Attendance numberedByHeight() {
        return new Attendance(
                this,
                Comparator.comparing(Person::height, Comparator.nullsLast(Comparator.<Double>naturalOrder()))
                        .thenComparing(person -> person.positions().toString()));
    }

    private void index() {
        for (Person person : people) {
            int number = numbers.size();
            numbers.put(person.name(), number);
            person.positions()
                    .forEach(position -> peopleByPosition
                            .computeIfAbsent(synonyms.key(position), first -> new BitSet())
                            .set(number));
        }
    }

    /** Returns a typed name as the roster spells it, and refuses one that is not in the roster. */
    String rosterName(String typed) {
        return rosterNames.spelling(typed);
    }

    /** Returns the person's number, or empty if they are absent. */
    Optional<Integer> numberOf(String name) {
        return Optional.ofNullable(numbers.get(Spelling.tidy(name)));
    }

    Person person(int number) {
        return people.get(number);
    }

    /** In Catalan order. */
    List<String> names(IntStream numbered) {
        return CatalanOrder.sorted(
                numbered.mapToObj(number -> person(number).name()).toList());
    }

    int size() {
        return people.size();
    }

    IntStream ableToTake(String position) {
        return peopleByPosition.getOrDefault(key(position), new BitSet()).stream();
    }

    boolean canTake(int number, String position) {
        return peopleByPosition.getOrDefault(key(position), new BitSet()).get(number);
    }

    BitSet withAnyOf(List<String> positions) {
        BitSet found = new BitSet();
        positions.forEach(position -> found.or(peopleByPosition.getOrDefault(key(position), new BitSet())));
        return found;
    }

    /** Everyone but those who have only the positions of children and musicians. */
    BitSet ableToStandInAPinya() {
        Set<String> apart = Stream.concat(Positions.OF_CHILDREN.stream(), Positions.OF_MUSICIANS.stream())
                .map(this::key)
                .collect(Collectors.toSet());
        BitSet able = new BitSet();
        for (int number = 0; number < people.size(); number++) {
            List<String> positions = people.get(number).positions();
            able.set(number, positions.isEmpty() || positions.stream().anyMatch(own -> !apart.contains(key(own))));
        }
        return able;
    }

    /** Each person's height, or {@link Suitability#UNMEASURED}. */
    int[] millimetres() {
        return people.stream()
                .mapToInt(person ->
                        person.height() == null ? Suitability.UNMEASURED : (int) Math.round(person.height() * 10))
                .toArray();
    }

    String key(String position) {
        return synonyms.key(position);
    }
}
