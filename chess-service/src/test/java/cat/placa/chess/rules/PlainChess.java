package cat.placa.chess.rules;

import cat.placa.chess.rules.notation.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The rules as a beginner would program them: try every pair of squares, then see whether the king can be taken. */
public final class PlainChess {
    private final char[] squares = new char[64];
    private final boolean white;
    private final List<Square> castlingRooks;
    private final int enPassant;

    /** {@code enPassant} is the square that a pawn has just crossed, or -1. */
    public PlainChess(Position position, int enPassant) {
        Square.allIn(position.board().occupied())
                .forEach(square -> squares[square.index()] =
                        Language.ENGLISH.letter(position.board().pieceAt(square.index())));
        this.white = position.turn() == Color.WHITE;
        this.castlingRooks = Square.allIn(position.castlingRooks());
        this.enPassant = enPassant;
    }

    /** The board, as {@link #toString} has it, after each legal move. */
    public List<String> successors() {
        List<char[]> boards = new ArrayList<>();
        for (int from = 0; from < 64; from++) {
            for (int to = 0; to < 64; to++) {
                if (isOurs(squares[from]) && !isOurs(squares[to]) && canMove(from, to)) {
                    boards.addAll(results(from, to));
                }
            }
        }
        castlingRooks.stream()
                .filter(rook -> isOurs(squares[rook.index()]))
                .forEach(rook -> castled(rook.index()).ifPresent(boards::add));
        return boards.stream()
                .filter(board -> !isAttacked(board, king(board)))
                .map(String::new)
                .toList();
    }

    private boolean canMove(int from, int to) {
        if (Character.toLowerCase(squares[from]) != 'p') {
            return attacks(squares, from, to);
        }
        int step = white ? 8 : -8;
        if (attacks(squares, from, to)) {
            return squares[to] != 0 || to == enPassant;
        }
        return squares[to] == 0
                && (to == from + step
                        || (to == from + 2 * step && from / 8 == (white ? 1 : 6) && squares[from + step] == 0));
    }

    private List<char[]> results(int from, int to) {
        boolean isPawn = Character.toLowerCase(squares[from]) == 'p';
        String becomes = isPawn && (to < 8 || to > 55) ? (white ? "QRBN" : "qrbn") : String.valueOf(squares[from]);
        return becomes.chars()
                .mapToObj(piece -> {
                    char[] board = squares.clone();
                    board[from] = 0;
                    board[to] = (char) piece;
                    if (isPawn && to == enPassant) {
                        board[from / 8 * 8 + to % 8] = 0;
                    }
                    return board;
                })
                .toList();
    }

    private Optional<char[]> castled(int rook) {
        int king = king(squares);
        int kingTo = king / 8 * 8 + (rook > king ? 6 : 2);
        int rookTo = king / 8 * 8 + (rook > king ? 5 : 3);
        char[] board = squares.clone();
        board[king] = 0;
        board[rook] = 0;
        if (IntStream.concat(span(king, kingTo), span(rook, rookTo)).anyMatch(square -> board[square] != 0)
                || span(king, kingTo).anyMatch(square -> isAttacked(squares, square))) {
            return Optional.empty();
        }
        board[kingTo] = squares[king];
        board[rookTo] = squares[rook];
        return Optional.of(board);
    }

    private static IntStream span(int one, int other) {
        return IntStream.rangeClosed(Math.min(one, other), Math.max(one, other));
    }

    private boolean isAttacked(char[] board, int square) {
        return IntStream.range(0, 64)
                .anyMatch(from -> board[from] != 0 && !isOurs(board[from]) && attacks(board, from, square));
    }

    private static boolean attacks(char[] board, int from, int to) {
        int files = Math.abs(to % 8 - from % 8);
        int ranks = Math.abs(to / 8 - from / 8);
        boolean straight = (files == 0) != (ranks == 0);
        boolean diagonal = files == ranks && files > 0;
        return switch (Character.toLowerCase(board[from])) {
            case 'p' -> files == 1 && to / 8 - from / 8 == (board[from] == 'P' ? 1 : -1);
            case 'n' -> files * ranks == 2;
            case 'k' -> Math.max(files, ranks) == 1;
            case 'r' -> straight && isClear(board, from, to);
            case 'b' -> diagonal && isClear(board, from, to);
            default -> (straight || diagonal) && isClear(board, from, to);
        };
    }

    private static boolean isClear(char[] board, int from, int to) {
        int step = Integer.signum(to / 8 - from / 8) * 8 + Integer.signum(to % 8 - from % 8);
        return IntStream.iterate(from + step, square -> square != to, square -> square + step)
                .allMatch(square -> board[square] == 0);
    }

    private int king(char[] board) {
        return new String(board).indexOf(white ? 'K' : 'k');
    }

    private boolean isOurs(char piece) {
        return piece != 0 && Character.isUpperCase(piece) == white;
    }

    @Override
    public String toString() {
        return new String(squares);
    }
}
