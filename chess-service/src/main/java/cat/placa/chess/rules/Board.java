package cat.placa.chess.rules;

/** Where the pieces stand. A queen is kept as a piece that is both a straight and a diagonal slider. */
public final class Board {
    long occupied;
    long white;
    long pawns;
    long knights;
    long diagonals;
    long straights;
    long kings;

    /** Puts a piece on an empty square. */
    public void put(Color color, Role role, int square) {
        long bit = 1L << square;
        occupied |= bit;
        white |= color == Color.WHITE ? bit : 0;
        switch (role) {
            case KING -> kings |= bit;
            case QUEEN -> {
                straights |= bit;
                diagonals |= bit;
            }
            case ROOK -> straights |= bit;
            case BISHOP -> diagonals |= bit;
            case KNIGHT -> knights |= bit;
            case PAWN -> pawns |= bit;
        }
    }

    public long occupied() {
        return occupied;
    }

    public long of(Color color) {
        return color == Color.WHITE ? white : occupied ^ white;
    }

    public long of(Role role) {
        return switch (role) {
            case KING -> kings;
            case QUEEN -> straights & diagonals;
            case ROOK -> straights & ~diagonals;
            case BISHOP -> diagonals & ~straights;
            case KNIGHT -> knights;
            case PAWN -> pawns;
        };
    }

    public long of(Color color, Role role) {
        return of(color) & of(role);
    }

    /** The piece on an occupied square. */
    public Piece pieceAt(int square) {
        return new Piece(Bitboards.contains(white, square) ? Color.WHITE : Color.BLACK, roleAt(square));
    }

    /** The kind of piece on an occupied square. */
    public Role roleAt(int square) {
        if (Bitboards.contains(pawns, square)) {
            return Role.PAWN;
        }
        if (Bitboards.contains(knights, square)) {
            return Role.KNIGHT;
        }
        if (Bitboards.contains(straights, square)) {
            return Bitboards.contains(diagonals, square) ? Role.QUEEN : Role.ROOK;
        }
        return Bitboards.contains(diagonals, square) ? Role.BISHOP : Role.KING;
    }

    /** The square of this side's only king. */
    public int king(Color color) {
        return Bitboards.first(kings & of(color));
    }

    /** The pieces of {@code attacker} that would attack a square if just {@code blockers} were in the way. */
    public long attackers(int square, Color attacker, long blockers) {
        return of(attacker)
                & ((Attacks.rook(square, blockers) & straights)
                        | (Attacks.bishop(square, blockers) & diagonals)
                        | (Attacks.knight(square) & knights)
                        | (Attacks.king(square) & kings)
                        | (Attacks.pawns(attacker.opposite(), 1L << square) & pawns));
    }

    /** The enemy pieces that attack this side's only king. */
    public long checkers(Color color) {
        return attackers(king(color), color.opposite(), occupied);
    }

    public void requireKing(Color color) {
        if (of(color, Role.KING) == 0) {
            throw new BadInputException("missing-king", color + " has no king on the board. Add one.");
        }
    }

    public void refuseExtraKings() {
        for (Color color : Color.values()) {
            long own = of(color, Role.KING);
            if (Bitboards.hasSeveral(own)) {
                throw new BadInputException(
                        "extra-king",
                        "%s has kings on %s. Keep only one."
                                .formatted(color, String.join(" and ", Square.namesIn(own))));
            }
        }
    }
}
