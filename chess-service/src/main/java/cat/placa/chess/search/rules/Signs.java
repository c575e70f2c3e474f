package cat.placa.chess.search.rules;

import cat.placa.chess.rules.Attacks;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import java.util.stream.IntStream;

/** The quick measures of a position that guesses are made from. */
final class Signs {
    private static final double[] DAMPED =
            IntStream.rangeClosed(0, MoveList.CAPACITY).mapToDouble(Math::log1p).toArray();

    private Signs() {}

    /** The logarithm of one more than a count: the second of anything matters more than the twentieth. */
    static double damped(int count) {
        return DAMPED[count];
    }

    /** In pawns. */
    static int value(Role role) {
        return switch (role) {
            case KING -> 0;
            case QUEEN -> 9;
            case ROOK -> 5;
            case BISHOP, KNIGHT -> 3;
            case PAWN -> 1;
        };
    }

    /** One side's material less the other's. */
    static int lead(Board board, Color side) {
        return material(board, board.of(side)) - material(board, board.of(side.opposite()));
    }

    /** Roughly on how many squares the side to move can check: pawns, pins and discovered checks are left out. */
    static int checks(Position position) {
        Board board = position.board();
        Color us = position.turn();
        int king = board.king(us.opposite());
        long occupied = board.occupied();
        long straight = Attacks.rook(king, occupied);
        long diagonal = Attacks.bishop(king, occupied);
        long queens = board.of(us, Role.QUEEN);
        long squares = Attacks.knights(board.of(us, Role.KNIGHT)) & Attacks.knight(king);
        for (long rest = board.of(us, Role.ROOK) | queens; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            squares |=
                    Attacks.rook(from, occupied) & (Bitboards.contains(queens, from) ? straight | diagonal : straight);
        }
        for (long rest = board.of(us, Role.BISHOP) | queens; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int from = Bitboards.first(rest);
            squares |= Attacks.bishop(from, occupied)
                    & (Bitboards.contains(queens, from) ? straight | diagonal : diagonal);
        }
        return Long.bitCount(squares & ~board.of(us));
    }

    static int stepsFromEdge(int square) {
        int file = square & 7;
        int rank = square >> 3;
        return Math.min(Math.min(file, 7 - file), Math.min(rank, 7 - rank));
    }

    private static int material(Board board, long side) {
        return value(Role.PAWN) * Long.bitCount(side & board.of(Role.PAWN))
                + value(Role.KNIGHT) * Long.bitCount(side & (board.of(Role.KNIGHT) | board.of(Role.BISHOP)))
                + value(Role.ROOK) * Long.bitCount(side & board.of(Role.ROOK))
                + value(Role.QUEEN) * Long.bitCount(side & board.of(Role.QUEEN));
    }
}
