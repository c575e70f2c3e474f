package cat.placa.battleship.computer;

import cat.placa.battleship.board.RuleException;
import cat.placa.battleship.board.Ship;
import cat.placa.battleship.board.ShotResult;
import cat.placa.battleship.game.Report;
import cat.placa.battleship.game.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What the shots so far say: which ships are afloat, and where each could be if it were the only one. */
final class Clues {
    private final Rules rules;
    private final SearchBudget budget;
    private final boolean[] shot;
    private final boolean[] wounded;
    private final Sea wrecks;
    private final int[] afloat;
    private final List<List<Berth>> berths = new ArrayList<>();
    private final List<Integer> wounds;

    /** Refuses reports that plainly contradict the rules or one another. */
    Clues(Rules rules, List<Report> reports, SearchBudget budget) {
        this.budget = budget;
        this.rules = rules;
        this.shot = new boolean[cells()];
        this.wounded = new boolean[cells()];
        this.wrecks = new Sea(rules);
        this.afloat = new int[rules.fleet().get(0) + 1];
        rules.fleet().forEach(length -> afloat[length]++);
        reports.forEach(this::note);
        this.wounds = IntStream.range(0, cells())
                .filter(cell -> wounded[cell])
                .boxed()
                .toList();
        for (int length = 0; length < afloat.length; length++) {
            berths.add(afloat[length] == 0 ? List.of() : findBerths(length));
        }
    }

    private void note(Report report) {
        int cell = report.cell().requireOn(size()).index(size());
        if (shot[cell]) {
            throw impossible("%s is shot at twice".formatted(report.cell()));
        }
        if ((report.result() == ShotResult.SUNK) != (report.ship() != null)) {
            throw impossible(
                    "the shot at %s must have a 'ship' if it is 'sunk', and only then".formatted(report.cell()));
        }
        shot[cell] = true;
        wounded[cell] = report.result() != ShotResult.WATER;
        if (report.ship() != null) {
            sink(report.ship().requireOn(size()), cell);
        }
    }

    private void sink(Ship ship, int lastShot) {
        Berth berth = Berth.of(ship, size());
        if (ship.length() >= afloat.length || afloat[ship.length()] == 0) {
            throw impossible("no ship of length %d is left to sink".formatted(ship.length()));
        }
        if (!berth.covers(lastShot) || !berth.cells().allMatch(cell -> wounded[cell]) || !wrecks.hasRoomFor(berth)) {
            throw impossible(
                    "the %s must be sunk by the last of its hits, and be clear of the other ships".formatted(ship));
        }
        afloat[ship.length()]--;
        berth.cells().forEach(cell -> wounded[cell] = false);
        wrecks.claim(berth);
    }

    private List<Berth> findBerths(int length) {
        List<Berth> found = new ArrayList<>();
        for (int line = 0; line < size(); line++) {
            addBerthsAlong(line * size(), 1, length, found);
            if (length > 1) {
                addBerthsAlong(line, size(), length, found);
            }
        }
        return found;
    }

    /** A berth with no cell left to shoot would have been reported sunk. */
    private void addBerthsAlong(int start, int step, int length, List<Berth> found) {
        int open = 0;
        int hits = 0;
        for (int cell = start; cell < start + size() * step; cell += step) {
            open = (shot[cell] && !wounded[cell]) || wrecks.isClaimed(cell) ? 0 : open + 1;
            hits = wounded[cell] ? hits + 1 : 0;
            if (open >= length && hits < length) {
                found.add(new Berth(cell - (length - 1) * step, step, length));
            }
        }
    }

    static RuleException impossible(String why) {
        return RuleException.invalid("impossible-history", "No fleet explains these shots: " + why + ".");
    }

    Rules rules() {
        return rules;
    }

    /** What searches of these clues draw on. */
    SearchBudget budget() {
        return budget;
    }

    int size() {
        return rules.size();
    }

    int cells() {
        return size() * size();
    }

    boolean wasShot(int cell) {
        return shot[cell];
    }

    /** The hits on ships that are still afloat. */
    List<Integer> wounds() {
        return wounds;
    }

    int woundsIn(Berth berth) {
        int count = 0;
        for (int offset = 0; offset < berth.length(); offset++) {
            count += wounded[berth.cell(offset)] ? 1 : 0;
        }
        return count;
    }

    /** For each length, how many such ships are afloat. */
    int[] afloat() {
        return afloat.clone();
    }

    /** 0 when all are sunk. */
    int shortestAfloat() {
        return IntStream.range(0, afloat.length)
                .filter(length -> afloat[length] > 0)
                .findFirst()
                .orElse(0);
    }

    List<Berth> berthsOver(int cell) {
        List<Berth> over = new ArrayList<>();
        for (List<Berth> ofOneLength : berths) {
            for (Berth berth : ofOneLength) {
                if (berth.covers(cell)) {
                    over.add(berth);
                }
            }
        }
        return over;
    }

    List<Berth> berths(int length) {
        return berths.get(length);
    }
}
