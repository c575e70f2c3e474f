package cat.placa.chess.rules;

/** The rules of castling, which settle what a FEN's castling letters mean. */
public enum Variant {
    STANDARD,
    CHESS960
}
