package cat.placa.castellers.planning.rules;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.planning.rules.castell.Place;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.roster.rules.CatalanOrder;
import cat.placa.castellers.roster.rules.Person;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/**
 * The people to plan with, and who among them can take each position. They are numbered in Catalan order, with namesakes
 * in the order given, unless {@link #numberedByHeight}.
 */
public final class Attendance {
    private final Synonyms synonyms;
    private final List<Person> people;
    private final Map<UUID, Integer> numbers = new HashMap<>();
    private final Map<String, BitSet> peopleByPosition = new HashMap<>();

    /** Everyone must have an id. */
    public Attendance(List<Person> people, Synonyms synonyms) {
        this(synonyms, CatalanOrder.sorted(people, Person::name));
    }

    private Attendance(Synonyms synonyms, List<Person> inOrder) {
        this.synonyms = synonyms;
        this.people = inOrder;
        for (Person person : people) {
            int number = numbers.size();
            numbers.put(requireNonNull(person.id()), number);
            person.positions().forEach(position -> give(number, position));
        }
    }

    /** The searches settle a tie by the lowest number, so this keeps the alphabet from choosing between people. */
    Attendance numberedByHeight() {
        return new Attendance(
                synonyms,
                people.stream()
                        .sorted(Comparator.comparing(
                                        Person::height, Comparator.nullsLast(Comparator.<Double>naturalOrder()))
                                .thenComparing(person -> person.positions().toString()))
                        .toList());
    }

    /** A pin in an essential place gives its holder that position. Everyone keeps their number. */
    Attendance withPositionsOf(Map<Place, Integer> pins) {
        List<Map.Entry<Place, Integer>> lacking = pins.entrySet().stream()
                .filter(pin -> pin.getKey().isEssential()
                        && !canTake(pin.getValue(), pin.getKey().position()))
                .toList();
        if (lacking.isEmpty()) {
            return this;
        }
        Attendance widened = new Attendance(synonyms, people);
        lacking.forEach(pin -> widened.give(pin.getValue(), pin.getKey().position()));
        return widened;
    }

    private void give(int number, String position) {
        peopleByPosition.computeIfAbsent(key(position), first -> new BitSet()).set(number);
    }

    public boolean includes(UUID person) {
        return numbers.containsKey(person);
    }

    public Person person(UUID id) {
        return person(numberOf(id));
    }

    Person person(int number) {
        return people.get(number);
    }

    int numberOf(UUID person) {
        return requireNonNull(numbers.get(person), "This person is not in the attendance");
    }

    UUID idOf(int number) {
        return requireNonNull(person(number).id());
    }

    List<UUID> idsOf(IntStream numbered) {
        return numbered.mapToObj(this::idOf).toList();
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

    BitSet ableToStandInAPinya() {
        Eligibility eligibility = new Eligibility(synonyms);
        BitSet able = new BitSet();
        for (int number = 0; number < people.size(); number++) {
            able.set(number, eligibility.canStandInAPinya(people.get(number)));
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
