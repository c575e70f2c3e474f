package cat.placa.chess.rules;

/** A kind of piece, of either colour. */
public enum Role {
    KING,
    QUEEN,
    ROOK,
    BISHOP,
    KNIGHT,
    PAWN
}
