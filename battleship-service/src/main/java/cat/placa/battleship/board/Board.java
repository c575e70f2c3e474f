package cat.placa.battleship.board;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A square sea with ships on it (TaulerVaixells).
 *
 * <p>A ship may be added at any time, also where an earlier shot found water. That is why the cells that were shot at
 * and the cells where a ship was hit are two sets.
 */
public final class Board {
    public static final int DEFAULT_SIZE = 5;
    public static final int MAX_SIZE = 100;

    private final int size;
    private final List<Ship> ships;
    private final BitSet shotAt;
    private final BitSet hit;
    private int shots;

    /** What shots have done to a board. The sets hold {@link Cell#index}. */
    public record Damage(int shots, BitSet shotAt, BitSet hit) {}

    public Board(int size) {
        this(size, List.of(), new Damage(0, new BitSet(), new BitSet()));
    }

    /** A board as it was left. */
    public Board(int size, List<Ship> ships, Damage damage) {
        if (size < 1 || size > MAX_SIZE) {
            throw RuleException.invalid(
                    "invalid-size", "'size' is %d, but must be from 1 to %d.".formatted(size, MAX_SIZE));
        }
        this.size = size;
        this.ships = new ArrayList<>(ships);
        this.shots = damage.shots();
        this.shotAt = (BitSet) damage.shotAt().clone();
        this.hit = (BitSet) damage.hit().clone();
    }

    /** An unhurt board with ships that are known to fit. */
    public static Board with(int size, List<Ship> ships) {
        return new Board(size, ships, new Damage(0, new BitSet(), new BitSet()));
    }

    /** Afegeix vaixell. */
    public void add(Ship ship) {
        for (Cell cell : ship.requireOn(size).cells()) {
            shipAt(cell).ifPresent(other -> {
                throw RuleException.conflict(
                        "overlap", "The %s would cross the %s, at %s.".formatted(ship, other, cell));
            });
        }
        ships.add(ship);
    }

    /** Dispara. Every shot on the board counts, also at water and at a cell already shot. */
    public Shot shoot(Cell cell) {
        boolean repeated = wasShotAt(cell);
        shots++;
        shotAt.set(cell.index(size));
        Optional<Ship> target = shipAt(cell);
        if (target.isEmpty()) {
            return new Shot(cell.x(), cell.y(), ShotResult.WATER, repeated);
        }
        hit.set(cell.index(size));
        return new Shot(cell.x(), cell.y(), isSunk(target.get()) ? ShotResult.SUNK : ShotResult.HIT, repeated);
    }

    public boolean wasShotAt(Cell cell) {
        return shotAt.get(cell.requireOn(size).index(size));
    }

    public Optional<Ship> shipAt(Cell cell) {
        return ships.stream().filter(ship -> ship.covers(cell)).findAny();
    }

    public boolean isSunk(Ship ship) {
        return ship.cells().stream().allMatch(cell -> hit.get(cell.index(size)));
    }

    public boolean isFleetSunk() {
        return !ships.isEmpty()
                && hit.cardinality() == ships.stream().mapToInt(Ship::length).sum();
    }

    /** {@code -} for no ship, {@code V} for a ship unhurt here, {@code X} for a ship hit here. */
    public String cell(Cell cell) {
        return shipAt(cell.requireOn(size)).isPresent() ? shipMark(cell) : "-";
    }

    /** The rows, from {@code y = 0}. */
    public List<List<String>> cells() {
        List<List<String>> rows = Stream.<List<String>>generate(() -> new ArrayList<>(Collections.nCopies(size, "-")))
                .limit(size)
                .toList();
        ships.stream()
                .flatMap(ship -> ship.cells().stream())
                .forEach(cell -> rows.get(cell.y()).set(cell.x(), shipMark(cell)));
        return rows;
    }

    /** The rows as lines of text, the top one first. */
    public String drawing() {
        return cells().stream().map(row -> String.join("", row) + "\n").reduce("", (below, row) -> row + below);
    }

    private String shipMark(Cell cell) {
        return hit.get(cell.index(size)) ? "X" : "V";
    }

    public int size() {
        return size;
    }

    public int shots() {
        return shots;
    }

    public List<Ship> ships() {
        return List.copyOf(ships);
    }

    public Damage damage() {
        return new Damage(shots, (BitSet) shotAt.clone(), (BitSet) hit.clone());
    }
}
