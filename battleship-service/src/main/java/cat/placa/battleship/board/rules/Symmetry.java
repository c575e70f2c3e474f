package cat.placa.battleship.board.rules;

/** One of the eight ways to turn or mirror a square board. */
public record Symmetry(boolean flipsX, boolean flipsY, boolean transposes) {
    public static final int COUNT = 8;

    public static Symmetry numbered(int number) {
        return new Symmetry((number & 1) != 0, (number & 2) != 0, (number & 4) != 0);
    }

    public Ship apply(Ship ship, int size) {
        int x = flipsX ? size - 1 - ship.end().x() : ship.x();
        int y = flipsY ? size - 1 - ship.end().y() : ship.y();
        Orientation crossed =
                ship.orientation() == Orientation.HORIZONTAL ? Orientation.VERTICAL : Orientation.HORIZONTAL;
        return transposes ? new Ship(y, x, ship.length(), crossed) : new Ship(x, y, ship.length(), ship.orientation());
    }
}
