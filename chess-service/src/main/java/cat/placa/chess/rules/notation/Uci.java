package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;

public final class Uci {
    private Uci() {}

    /** Castling is written {@code e1g1}. In Chess960 it is written as king takes rook, since the king may not move. */
    public static String write(Position position, int move) {
        if (move == Move.PASS) {
            return "0000";
        }
        Role promotion = Move.promotedTo(move);
        String squares = new Square(Move.from(move)).toString()
                + new Square(position.isChess960() ? Move.to(move) : Move.landing(move));
        return promotion == null ? squares : squares + Character.toLowerCase(Language.ENGLISH.letter(promotion));
    }
}
