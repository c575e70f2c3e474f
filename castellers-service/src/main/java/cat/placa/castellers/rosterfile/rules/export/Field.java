package cat.placa.castellers.rosterfile.rules.export;

import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.rosterfile.rules.text.Quoting;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A column of an exported table. */
enum Field {
    NAME("Nom"),
    POSITIONS("Posicions"),
    HEIGHT("Alçada espatlles"),
    MEMBER_NUMBER("Núm. soci"),
    INJURED("Lesionat");

    private final String header;

    Field(String header) {
        this.header = header;
    }

    /** Numbers and injuries have a column only in a roster that has some. */
    static List<Field> usedBy(List<Person> people) {
        return Stream.of(values())
                .filter(field -> (field != MEMBER_NUMBER && field != INJURED)
                        || people.stream().anyMatch(person -> !field.of(person).isEmpty()))
                .toList();
    }

    static String position(String position) {
        return Quoting.isNeededForPosition(position) ? Quoting.add(position) : position;
    }

    private static String memberNumber(String number) {
        return Quoting.isNeededForMemberNumber(number) ? Quoting.add(number) : number;
    }

    String header() {
        return header;
    }

    String of(Person person) {
        return switch (this) {
            case NAME -> Quoting.isNeededForName(person.name()) ? Quoting.add(person.name()) : person.name();
            case POSITIONS -> person.positions().stream().map(Field::position).collect(Collectors.joining(", "));
            case HEIGHT -> Objects.toString(person.height(), "").replaceFirst("\\.0$", "");
            case MEMBER_NUMBER -> person.memberNumber() == null ? "" : memberNumber(person.memberNumber());
            case INJURED -> person.injured() ? "sí" : "";
        };
    }
}
