package cat.placa.battleship.computer;

/** What a shooter assumes about where ships are put. */
enum Prior {
    /** Every legal fleet is as likely as any other. */
    UNIFORM,

    /**
     * The opponent may know how the shooter searches. Fewer placements cover a cell near the edge, so a shooter who only
     * counts them goes there last, and that is where to hide. This gives such cells back most of what they lack.
     */
    WARY;

    /** At 0 the edges are the best hiding place, and at 1 the middle is. Here the two cost about the same. */
    private static final double EVENING_OUT = 0.86;

    /** How much a ship of this length counts in this cell, beside 1 where the most placements cover it. */
    double weight(int cell, int length, int size) {
        if (this == UNIFORM) {
            return 1;
        }
        double covering = covering(cell % size, length, size) + covering(cell / size, length, size);
        return Math.pow(2 * covering(size / 2, length, size) / covering, EVENING_OUT);
    }

    /** How many placements along an empty line cover one of its cells. */
    private static int covering(int position, int length, int size) {
        return Math.min(Math.min(position + 1, size - position), Math.min(length, size - length + 1));
    }
}
