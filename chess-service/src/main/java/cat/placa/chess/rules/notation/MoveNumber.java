package cat.placa.chess.rules.notation;

/** The number that is written before a move: {@code 12.} has one dot, and Black's {@code 12...} has three. */
public record MoveNumber(int value, int dots) {}
