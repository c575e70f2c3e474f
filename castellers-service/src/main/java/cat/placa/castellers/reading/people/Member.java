package cat.placa.castellers.reading.people;

import cat.placa.castellers.roster.Person;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A person while the file is being read, to whom later rows can still add. */
final class Member {
    private final List<String> positions = new ArrayList<>(4);
    private final BitSet positionNumbers = new BitSet();
    private Mention details;

    Member(Mention details) {
        this.details = details;
    }

    Mention details() {
        return details;
    }

    void complete(Mention again) {
        details = details.completedBy(again);
    }

    void showAs(String name) {
        details = details.named(name);
    }

    /** Returns whether the position is new to them. {@code number} stands for the position throughout the file. */
    boolean take(String position, int number) {
        if (positionNumbers.get(number)) {
            return false;
        }
        positionNumbers.set(number);
        return positions.add(position);
    }

    Person toPerson() {
        return new Person(null, details.name(), positions, details.height(), details.memberNumber(), details.injured());
    }
}
