package cat.placa.battleship.computer.rules;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.game.rules.Rules;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What the shots so far reveal: which ships are afloat, and where each could be if it were the only one. */
final class Observations {
    private final Rules rules;
    private final SearchBudget budget;
    private final boolean[] shot;
    private final boolean[] isOpenHit;
    private final boolean[] isProbe;
    private final int shots;
    private final OccupancyGrid sunkShips;
    private final int[] afloat;
    private final List<List<Placement>> placements = new ArrayList<>();
    private final List<Integer> openHits;
    private int hitsAfloat;

    /** Refuses reports that plainly contradict the rules or one another. */
    Observations(Rules rules, List<Report> reports, SearchBudget budget) {
        this.budget = budget;
        this.rules = rules;
        this.shot = new boolean[cells()];
        this.isOpenHit = new boolean[cells()];
        this.isProbe = new boolean[cells()];
        this.shots = reports.size();
        this.sunkShips = new OccupancyGrid(rules);
        this.afloat = new int[rules.fleet().get(0) + 1];
        rules.fleet().forEach(length -> afloat[length]++);
        reports.forEach(this::addReport);
        this.openHits = IntStream.range(0, cells())
                .filter(cell -> isOpenHit[cell])
                .boxed()
                .toList();
        for (int length = 0; length < afloat.length; length++) {
            placements.add(afloat[length] == 0 ? List.of() : findPlacements(length));
        }
    }

    private void addReport(Report report) {
        int cell = report.cell().requireOn(size()).index(size());
        if (shot[cell]) {
            throw impossible("%s is shot at twice".formatted(report.cell()));
        }
        if ((report.result() == ShotResult.SUNK) != (report.ship() != null)) {
            throw impossible(
                    "the shot at %s must have a 'ship' if it is 'sunk', and only then".formatted(report.cell()));
        }
        shot[cell] = true;
        isProbe[cell] = hitsAfloat > 0;
        isOpenHit[cell] = report.result() != ShotResult.WATER;
        hitsAfloat += isOpenHit[cell] ? 1 : 0;
        if (report.ship() != null) {
            sink(report.ship().requireOn(size()), cell);
        }
    }

    private void sink(Ship ship, int lastShot) {
        Placement placement = Placement.of(ship, size());
        if (ship.length() >= afloat.length || afloat[ship.length()] == 0) {
            throw impossible("no ship of length %d is left to sink".formatted(ship.length()));
        }
        if (!placement.covers(lastShot)
                || !placement.cells().allMatch(cell -> isOpenHit[cell])
                || !sunkShips.hasRoomFor(placement)) {
            throw impossible(
                    "the %s must be sunk by the last of its hits, and be clear of the other ships".formatted(ship));
        }
        afloat[ship.length()]--;
        hitsAfloat -= ship.length();
        placement.cells().forEach(cell -> isOpenHit[cell] = false);
        sunkShips.claim(placement);
    }

    private List<Placement> findPlacements(int length) {
        List<Placement> found = new ArrayList<>();
        for (int line = 0; line < size(); line++) {
            addPlacementsAlong(line * size(), 1, length, found);
            if (length > 1) {
                addPlacementsAlong(line, size(), length, found);
            }
        }
        return found;
    }

    /** Skips a placement whose cells have all been hit, because that ship would have been reported sunk. */
    private void addPlacementsAlong(int start, int step, int length, List<Placement> found) {
        int open = 0;
        int hits = 0;
        for (int cell = start; cell < start + size() * step; cell += step) {
            open = (shot[cell] && !isOpenHit[cell]) || sunkShips.isClaimed(cell) ? 0 : open + 1;
            hits = isOpenHit[cell] ? hits + 1 : 0;
            if (open >= length && hits < length) {
                found.add(new Placement(cell - (length - 1) * step, step, length));
            }
        }
    }

    static RuleException impossible(String why) {
        return RuleException.invalid(ErrorCode.IMPOSSIBLE_HISTORY, "No fleet explains these shots: " + why + ".");
    }

    Rules rules() {
        return rules;
    }

    /** The budget that all searches over these observations share. */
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

    int shots() {
        return shots;
    }

    /** Whether a sunk ship blocks the cell, or it was shot at while a damaged ship was being finished off. */
    boolean isWreckage(int cell) {
        return isProbe[cell] || sunkShips.isClaimed(cell);
    }

    /** The hits on ships that are still afloat. */
    List<Integer> openHits() {
        return openHits;
    }

    int openHitsIn(Placement placement) {
        int count = 0;
        for (int offset = 0; offset < placement.length(); offset++) {
            count += isOpenHit[placement.cell(offset)] ? 1 : 0;
        }
        return count;
    }

    /** For each length, how many such ships are afloat. */
    int[] afloat() {
        return afloat.clone();
    }

    /** The length of the shortest ship afloat, or 0 when all are sunk. */
    int shortestAfloat() {
        return IntStream.range(0, afloat.length)
                .filter(length -> afloat[length] > 0)
                .findFirst()
                .orElse(0);
    }

    List<Placement> placementsOver(int cell) {
        List<Placement> over = new ArrayList<>();
        for (List<Placement> ofOneLength : placements) {
            for (Placement placement : ofOneLength) {
                if (placement.covers(cell)) {
                    over.add(placement);
                }
            }
        }
        return over;
    }

    List<Placement> placements(int length) {
        return placements.get(length);
    }
}
