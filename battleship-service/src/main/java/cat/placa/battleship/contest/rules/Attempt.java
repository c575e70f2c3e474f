package cat.placa.battleship.contest.rules;

import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import cat.placa.battleship.game.rules.Report;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One entry's play on the boards of one deal. A board is finished once its fleet is sunk, or once it has taken as many
 * shots as it has cells, since by then it has the worst score anyway.
 */
public final class Attempt {
    private final int size;
    private final IntFunction<List<Ship>> fleets;
    private final Deal deal;
    private final ShotLog log;
    private final List<Integer> shotsToSink;
    private int faults;
    private @Nullable Fault lastFault;

    /** An attempt as it was left. {@code fleets} gives a fleet by its index, before it is turned. */
    public Attempt(int size, IntFunction<List<Ship>> fleets, Deal deal, ShotLog log, Tally tally) {
        this.size = size;
        this.fleets = fleets;
        this.deal = deal;
        this.log = log;
        this.shotsToSink = new ArrayList<>(tally.shotsToSink());
        this.faults = tally.faults();
        this.lastFault = tally.lastFault();
    }

    /** Fires at most one shot at each board. If any is refused, none is fired. */
    public List<Outcome> fire(List<Aim> volley) {
        Set<Integer> aimedAt = new HashSet<>();
        for (Aim aim : volley) {
            if (isFinished(aim.board())) {
                throw RuleException.conflict(
                        ErrorCode.BOARD_FINISHED,
                        "Board %d is finished, and takes no more shots.".formatted(aim.board()));
            }
            if (!aimedAt.add(aim.board())) {
                throw RuleException.invalid(
                        ErrorCode.DUPLICATE_BOARD,
                        "Board %d has two shots. Send at most one for each board.".formatted(aim.board()));
            }
        }
        return volley.stream().map(this::fireOne).toList();
    }

    private Outcome fireOne(Aim aim) {
        int board = aim.board();
        Cell cell = new Cell(aim.x(), aim.y());
        Board target = restore(board);
        log.add(deal.indexOf(board), cell.isOn(size) ? cell.index(size) : ShotLog.OFF_BOARD);
        if (!cell.isOn(size) || target.wasShotAt(cell)) {
            faults++;
            lastFault = cell.isOn(size) ? Fault.REPEATED : Fault.OFF_BOARD;
            return new Outcome(board, aim.x(), aim.y(), null, null, lastFault, isFinished(board));
        }
        Report report = Report.of(target, cell);
        if (report.result() == ShotResult.SUNK && target.isFleetSunk()) {
            shotsToSink.set(deal.fleetOf(board), shotCount(board));
        }
        return new Outcome(board, aim.x(), aim.y(), report.result(), report.ship(), null, isFinished(board));
    }

    public List<Integer> unfinishedBoards() {
        return deal.boards().filter(board -> !isFinished(board)).boxed().toList();
    }

    /** What the shots at a board have shown. Faults showed nothing, and are left out. */
    public List<Report> reports(int board) {
        Board target = Board.with(size, ships(board));
        return log.cells(deal.indexOf(board))
                .distinct()
                .mapToObj(cell -> Report.of(target, new Cell(cell % size, cell / size)))
                .toList();
    }

    /** Faults included. */
    public int shotCount(int board) {
        return log.count(deal.indexOf(board));
    }

    /** Secret until the contest is over. */
    public List<Ship> ships(int board) {
        return deal.turn(fleets.apply(deal.fleetOf(board)), board, size);
    }

    public Deal deal() {
        return deal;
    }

    public ShotLog log() {
        return log;
    }

    public Tally tally() {
        return new Tally(List.copyOf(shotsToSink), faults, lastFault);
    }

    private boolean isFinished(int board) {
        return shotsToSink.get(deal.fleetOf(board)) != Tally.AFLOAT || shotCount(board) >= size * size;
    }

    /** The board as its shots have left it, without firing them again. */
    private Board restore(int board) {
        List<Ship> ships = ships(board);
        BitSet shotAt = new BitSet();
        log.cells(deal.indexOf(board)).forEach(shotAt::set);
        BitSet hit = new BitSet();
        for (Ship ship : ships) {
            ship.cells().forEach(cell -> hit.set(cell.index(size)));
        }
        hit.and(shotAt);
        return new Board(size, ships, new Board.Damage(shotCount(board), shotAt, hit));
    }
}
