package cat.placa.castellers.upload;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A secretary's sheet, which knows who each row really is. Everyone has a position of their own, by which a test knows too. */
final class Spreadsheet {
    private static final List<String> GIVEN = List.of(
            "Marc", "Núria", "Àlex", "Júlia", "Pau", "Ona", "Sílvia", "Adrià", "Eva", "Iu", "Laia", "Roc", "Aina",
            "Biel");
    private static final List<String> SURNAMES =
            List.of("Puig", "Solà", "Mas", "Martí", "Vila", "Roca", "Font", "Serra");

    enum Naming {
        GIVEN_NAMES,
        FULL_NAMES,
        NICKNAMES
    }

    enum Numbering {
        NONE,
        REUSED,
        FILLED_DOWN
    }

    static final class Human {
        final String mark;
        final String given;
        final String surname;
        int number;
        boolean withoutAccents;

        Human(String mark, String given, String surname) {
            this.mark = mark;
            this.given = given;
            this.surname = surname;
        }
    }

    final List<Human> everyone = new ArrayList<>();
    final List<Human> rows = new ArrayList<>();

    private final Naming naming;
    private final Numbering numbering;
    private final Random random;

    Spreadsheet(Naming naming, Numbering numbering, Random random) {
        this.naming = naming;
        this.numbering = numbering;
        this.random = random;
    }

    /** No evidence could tell such people apart, so the sheet never has one while the roster has the other. */
    boolean areAlike(Human one, Human other) {
        return one != other
                && one.given.equals(other.given)
                && (naming == Naming.GIVEN_NAMES || one.surname.equals(other.surname));
    }

    /** Often a namesake of someone who is or was there, and with the number of someone who left. */
    void join(Collection<Human> inRoster) {
        String mark = "z" + (char) ('a' + everyone.size() / 26) + (char) ('a' + everyone.size() % 26);
        Human human = new Human(mark, pick(GIVEN), pick(SURNAMES));
        boolean hasOwnFullName =
                naming == Naming.GIVEN_NAMES || everyone.stream().noneMatch(other -> areAlike(human, other));
        if (hasOwnFullName && list(human, inRoster)) {
            everyone.add(human);
        }
    }

    boolean list(Human human, Collection<Human> inRoster) {
        if (rows.contains(human)
                || Stream.concat(rows.stream(), inRoster.stream()).anyMatch(other -> areAlike(human, other))) {
            return false;
        }
        while (human.number == 0
                || rows.stream().anyMatch(other -> other.number == human.number)
                || wasNumberOfANamesake(human)) {
            human.number++;
        }
        rows.add(random.nextInt(rows.size() + 1), human);
        return true;
    }

    Human onLine(int line) {
        return rows.get(line - 2);
    }

    Human marked(Collection<?> positions) {
        return everyone.stream()
                .filter(human -> positions.contains(human.mark))
                .findAny()
                .orElseThrow();
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String text() {
        StringBuilder text = new StringBuilder("Núm. soci;Nom;Cognoms;Malnom;Posicions\n");
        String format = random.nextBoolean() ? "%d" : "%03d";
        for (Human human : rows) {
            String number = format.formatted(numbering == Numbering.REUSED ? human.number : rows.indexOf(human) + 1);
            String row = String.join(
                    ";",
                    numbering == Numbering.NONE ? "" : number,
                    human.given,
                    naming == Naming.GIVEN_NAMES ? "" : human.surname,
                    naming == Naming.NICKNAMES ? human.given : "",
                    "pinya, " + human.mark);
            text.append(human.withoutAccents ? StringUtils.stripAccents(row) : row)
                    .append('\n');
        }
        return text.toString();
    }

    private boolean wasNumberOfANamesake(Human human) {
        return everyone.stream().anyMatch(other -> areAlike(human, other) && other.number == human.number);
    }
}
