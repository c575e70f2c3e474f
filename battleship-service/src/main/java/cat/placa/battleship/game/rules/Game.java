package cat.placa.battleship.game.rules;

import static java.util.Objects.requireNonNullElseGet;

import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The referee. A game waits for its guest, then for both fleets, is played, and finishes once.
 *
 * <p>Each command checks the rules and then records events, and only events change the state. So replaying a stored
 * history gives the same game.
 */
public final class Game {
    public enum Status {
        WAITING,
        PLACING,
        PLAYING,
        FINISHED
    }

    /** Placements are limited because each one stays in the history, which every request reads. */
    private static final int MAX_PLACEMENTS = 100;

    private final Rules rules;
    private final List<Event> history = new ArrayList<>();
    private final Map<Seat, Board> boards = new EnumMap<>(Seat.class);
    private Status status = Status.WAITING;
    private Seat turn;

    public Game(Rules rules, Seat first, List<Event> past) {
        this.rules = rules;
        this.turn = first;
        past.forEach(this::record);
    }

    public void join() {
        requireFreeSeat();
        record(new Event.Joined());
    }

    public void requireFreeSeat() {
        if (hasGuest()) {
            throw RuleException.conflict(ErrorCode.SEAT_TAKEN, "Someone has already joined this game.");
        }
        requireUnfinished();
    }

    public void place(Seat seat, List<Ship> ships) {
        requireUnstarted("Play has started, so the fleets cannot move.");
        if (events(Event.Placed.class).filter(placed -> placed.by() == seat).count() == MAX_PLACEMENTS) {
            throw RuleException.conflict(
                    ErrorCode.TOO_MANY_PLACEMENTS,
                    "A fleet can be placed %d times. The last one stands.".formatted(MAX_PLACEMENTS));
        }
        rules.requireLegal(ships);
        record(new Event.Placed(seat, ships.stream().sorted(Ship.BY_PLACE).toList()));
        if (isReady(seat.other())) {
            record(new Event.Started(turn));
        }
    }

    public Report shoot(Seat seat, Cell cell) {
        cell.requireOn(rules.size());
        requireUnfinished();
        if (status != Status.PLAYING) {
            throw RuleException.conflict(ErrorCode.NOT_PLAYING, "Play starts when both fleets are placed.");
        }
        if (turn != seat) {
            throw RuleException.conflict(ErrorCode.NOT_YOUR_TURN, "It is the opponent's turn.");
        }
        Board target = boardOf(seat.other());
        if (target.wasShotAt(cell)) {
            throw RuleException.conflict(
                    ErrorCode.ALREADY_SHOT, "You have already shot at %s. Choose another cell.".formatted(cell));
        }
        Report report = Report.of(new Board(rules.size(), target.ships(), target.damage()), cell);
        record(new Event.Fired(seat, report));
        if (target.isFleetSunk()) {
            record(new Event.Finished(seat, Event.Ending.FLEET_SUNK));
        }
        return report;
    }

    public void resign(Seat seat) {
        requireUnfinished();
        record(new Event.Finished(hasGuest() ? seat.other() : null, Event.Ending.RESIGNATION));
    }

    /** Calls the game off. It is recorded as a resignation that nobody wins. */
    public void cancel() {
        requireUnstarted("Play has started, so the game cannot be cancelled. Resign instead.");
        record(new Event.Finished(null, Event.Ending.RESIGNATION));
    }

    /** Whoever the game is waiting for has run out of time. */
    public void timeOut() {
        requireUnfinished();
        Seat winner = Stream.of(Seat.values())
                .filter(seat -> isReady(seat) && !isTurnOf(seat))
                .findAny()
                .orElse(null);
        record(new Event.Finished(winner, Event.Ending.TIMEOUT));
    }

    public void requireFinished() {
        if (status != Status.FINISHED) {
            throw RuleException.conflict(ErrorCode.NOT_FINISHED, "The game has not ended yet.");
        }
    }

    private void requireUnstarted(String otherwise) {
        requireUnfinished();
        if (hasStarted()) {
            throw RuleException.conflict(ErrorCode.ALREADY_STARTED, otherwise);
        }
    }

    private void requireUnfinished() {
        if (status == Status.FINISHED) {
            throw RuleException.conflict(ErrorCode.GAME_OVER, "The game has ended.");
        }
    }

    private void record(Event event) {
        history.add(event);
        if (event instanceof Event.Joined) {
            status = Status.PLACING;
        } else if (event instanceof Event.Placed placed) {
            boards.put(placed.by(), Board.with(rules.size(), placed.ships()));
        } else if (event instanceof Event.Started) {
            status = Status.PLAYING;
        } else if (event instanceof Event.Fired fired) {
            boolean hit =
                    boardOf(fired.by().other()).shoot(fired.report().cell()).result() != ShotResult.WATER;
            turn = hit && rules.shootAgainOnHit() ? fired.by() : fired.by().other();
        } else {
            status = Status.FINISHED;
        }
    }

    public Rules rules() {
        return rules;
    }

    public Status status() {
        return status;
    }

    public boolean hasGuest() {
        return events(Event.Joined.class).findAny().isPresent();
    }

    private boolean hasStarted() {
        return events(Event.Started.class).findAny().isPresent();
    }

    /** A game that ends before play starts keeps its secrets, or giving up would be a free look at a player's habits. */
    public boolean revealsFleets() {
        return status == Status.FINISHED && hasStarted();
    }

    /** A win on the placement clock earns nothing, since that is also how a rematch ends that nobody accepted. */
    public int pointsOf(Seat seat) {
        return outcome()
                        .filter(end -> end.winner() == seat && (hasStarted() || end.ending() != Event.Ending.TIMEOUT))
                        .isPresent()
                ? 1
                : 0;
    }

    public boolean isReady(Seat seat) {
        return boards.containsKey(seat);
    }

    public boolean isTurnOf(Seat seat) {
        return status == Status.PLAYING && turn == seat;
    }

    public Optional<Event.Finished> outcome() {
        return events(Event.Finished.class).findAny();
    }

    public List<Event> history() {
        return List.copyOf(history);
    }

    public <T extends Event> Stream<T> events(Class<T> kind) {
        return history.stream().filter(kind::isInstance).map(kind::cast);
    }

    public List<Report> shotsBy(Seat seat) {
        return events(Event.Fired.class)
                .filter(fired -> fired.by() == seat)
                .map(Event.Fired::report)
                .toList();
    }

    /** The ships of {@code owner} that {@code viewer} may know of. This is the only way that ships leave a game. */
    public List<Ship> shipsSeenBy(Seat viewer, Seat owner) {
        if (viewer == owner || revealsFleets()) {
            return boardOf(owner).ships();
        }
        return shotsBy(viewer).stream()
                .map(Report::ship)
                .filter(Objects::nonNull)
                .toList();
    }

    private Board boardOf(Seat seat) {
        return requireNonNullElseGet(boards.get(seat), () -> new Board(rules.size()));
    }
}
