package cat.placa.chess.rules;

public record Piece(Color color, Role role) {}
