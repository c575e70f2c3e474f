package cat.placa.chess.search;

import cat.placa.chess.rules.Attacks;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveCounter;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;

/** Tests for a mate in one, which takes nearly all of a search's time. It plays only moves that can give check. */
final class MateInOne {
    private final MoveList moves = new MoveList();
    private final MoveCounter replies = new MoveCounter();
    private final Position after = Position.stack(1)[0];

    boolean exists(Position position) {
        Board board = position.board();
        Color us = position.turn();
        int king = board.king(us.opposite());
        long uncovering = board.sliderBlockers(king, us) & board.of(us);
        long straight = Attacks.rook(king, board.occupied());
        long diagonal = Attacks.bishop(king, board.occupied());
        long leap = Attacks.knight(king);
        long queens = board.of(Role.QUEEN);
        long rooks = board.of(Role.ROOK) | queens;
        long bishops = board.of(Role.BISHOP) | queens;
        long knights = board.of(Role.KNIGHT);
        long pawns = board.of(Role.PAWN);
        long besideKing = Attacks.pawns(us.opposite(), 1L << king);
        // Castling, promotion and en passant can check from elsewhere.
        long special = position.castlingRooks()
                | position.enPassant()
                | ((pawns & board.of(us) & us.rank(7)) == 0 ? 0 : us.rank(8));

        moves.fill(position, Bitboards.ALL, uncovering != 0 ? Bitboards.ALL : straight | diagonal | leap | special);
        for (int i = 0; i < moves.size(); i++) {
            int move = moves.get(i);
            int from = Move.from(move);
            int to = Move.to(move);
            long direct = (rooks >>> from & straight >>> to)
                    | (bishops >>> from & diagonal >>> to)
                    | (knights >>> from & leap >>> to)
                    | (pawns >>> from & besideKing >>> to);
            boolean mayCheck = ((direct | uncovering >>> from) & 1) != 0 || !Move.isPlain(move);
            if (mayCheck && isMate(after.setAfter(position, move))) {
                return true;
            }
        }
        return false;
    }

    private boolean isMate(Position position) {
        return !kingCanStep(position) && position.checkers() != 0 && replies.count(position) == 0;
    }

    /** Most checks are not mate because the king can step away, and testing that is cheaper than counting replies. */
    private static boolean kingCanStep(Position position) {
        Board board = position.board();
        Color us = position.turn();
        int king = board.king(us);
        for (long steps = Attacks.king(king) & ~board.of(us); steps != 0; steps = Bitboards.withoutFirst(steps)) {
            if (board.attackers(Bitboards.first(steps), us.opposite(), board.occupied() ^ (1L << king)) == 0) {
                return true;
            }
        }
        return false;
    }
}
