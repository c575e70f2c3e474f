package cat.placa.chess.rules;

import java.util.List;

/** A piece that may not leave the line between its king and an enemy slider. */
public record Pin(Square pinned, Square by) {
    /** Finds the pinned pieces of the side to move. */
    public static List<Pin> allIn(Position position) {
        Board board = position.board();
        Color them = position.turn().opposite();
        int king = board.king(position.turn());
        return Square.allIn(board.sliderBlockers(king, them) & ~board.of(them)).stream()
                .map(pinned -> {
                    long uncovered = board.attackers(king, them, board.occupied ^ pinned.bit()) & ~position.checkers();
                    return new Pin(pinned, new Square(Bitboards.first(uncovered)));
                })
                .toList();
    }
}
