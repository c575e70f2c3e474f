package cat.placa.chess.rules;

public enum Color {
    WHITE,
    BLACK;

    public Color opposite() {
        return this == WHITE ? BLACK : WHITE;
    }

    /** What a pawn's step adds to its square. */
    int forward() {
        return this == WHITE ? 8 : -8;
    }

    /** The squares of this side's rank {@code number}, where 1 is its back rank. */
    public long rank(int number) {
        return Bitboards.RANK_1 << (8 * (this == WHITE ? number - 1 : 8 - number));
    }

    @Override
    public String toString() {
        return this == WHITE ? "White" : "Black";
    }
}
