package cat.placa.battleship.board.rules;

import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * TaulerVaixells: a square sea with ships on it, and a count of the shots at it.
 *
 * <p>A ship may be added at any time, also where an earlier shot found water.
 */
public final class Board {
    public static final int DEFAULT_SIZE = 5;
    public static final int MAX_SIZE = 100;

    public static final String WATER = "-";
    public static final String SHIP = "V";
    public static final String HIT = "X";

    /** The rows, with row 0 at the bottom. Each cell is {@link #WATER}, {@link #SHIP} or {@link #HIT}. */
    private final List<List<String>> cells = new ArrayList<>();

    // The cells cannot tell ships that touch apart, or show a shot at water.
    private final List<Ship> ships = new ArrayList<>();
    private final BitSet shotAt = new BitSet();

    private int shots;

    /** What shots have done to a board. The sets hold {@link Cell#index}. */
    public record Damage(int shots, BitSet shotAt, BitSet hit) {}

    public Board(int size) {
        if (size < 1 || size > MAX_SIZE) {
            throw RuleException.invalid(
                    ErrorCode.INVALID_SIZE, "'size' is %d, but must be from 1 to %d.".formatted(size, MAX_SIZE));
        }
        for (int y = 0; y < size; y++) {
            cells.add(new ArrayList<>(Collections.nCopies(size, WATER)));
        }
    }

    /** A board as it was left. */
    public Board(int size, List<Ship> ships, Damage damage) {
        this(size);
        ships.forEach(this::add);
        shots = damage.shots();
        shotAt.or(damage.shotAt());
        damage.hit().stream().forEach(index -> mark(new Cell(index % size, index / size), HIT));
    }

    /** A board that nobody has shot at. */
    public static Board with(int size, List<Ship> ships) {
        Board board = new Board(size);
        ships.forEach(board::add);
        return board;
    }

    /** afegeix_vaixell_H and afegeix_vaixell_V: adds a horizontal or a vertical ship, where it fits on free cells. */
    public void add(Ship ship) {
        List<Cell> covered = ship.requireOn(size()).cells();
        for (Cell cell : covered) {
            if (!cell(cell).equals(WATER)) {
                throw RuleException.conflict(
                        ErrorCode.OVERLAP,
                        "The %s would cross the %s, at %s."
                                .formatted(ship, shipAt(cell).orElseThrow(), cell));
            }
        }
        covered.forEach(cell -> mark(cell, SHIP));
        ships.add(ship);
    }

    /** dispara: shoots at a cell. Every shot on the board counts, also at water and at a cell already shot. */
    public Shot shoot(Cell cell) {
        boolean repeated = wasShotAt(cell);
        shots++;
        shotAt.set(cell.index(size()));
        if (cell(cell).equals(WATER)) {
            return new Shot(cell.x(), cell.y(), ShotResult.WATER, repeated);
        }
        mark(cell, HIT);
        return new Shot(
                cell.x(), cell.y(), isSunk(shipAt(cell).orElseThrow()) ? ShotResult.SUNK : ShotResult.HIT, repeated);
    }

    /** num_tirades: how many shots the board has taken. */
    public int shots() {
        return shots;
    }

    /** dimensio: the length of the board's side. */
    public int size() {
        return cells.size();
    }

    public String cell(Cell cell) {
        return cells.get(cell.requireOn(size()).y()).get(cell.x());
    }

    /** A copy of the rows, from the bottom one. */
    public List<List<String>> cells() {
        return cells.stream().<List<String>>map(ArrayList::new).toList();
    }

    /** The rows as lines of text, the top one first. */
    public String drawing() {
        return cells.stream().map(row -> String.join("", row) + "\n").reduce("", (below, row) -> row + below);
    }

    public boolean wasShotAt(Cell cell) {
        return shotAt.get(cell.requireOn(size()).index(size()));
    }

    public Optional<Ship> shipAt(Cell cell) {
        return ships.stream().filter(ship -> ship.covers(cell)).findAny();
    }

    public boolean isFleetSunk() {
        return !ships.isEmpty() && ships.stream().allMatch(this::isSunk);
    }

    public List<Ship> ships() {
        return List.copyOf(ships);
    }

    public Damage damage() {
        BitSet hit = new BitSet();
        for (Ship ship : ships) {
            ship.cells().forEach(cell -> hit.set(cell.index(size()), cell(cell).equals(HIT)));
        }
        return new Damage(shots, (BitSet) shotAt.clone(), hit);
    }

    private boolean isSunk(Ship ship) {
        return ship.cells().stream().allMatch(cell -> cell(cell).equals(HIT));
    }

    private void mark(Cell cell, String mark) {
        cells.get(cell.y()).set(cell.x(), mark);
    }
}
