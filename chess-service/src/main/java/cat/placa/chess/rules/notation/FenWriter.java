package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;
import java.util.List;
import java.util.Locale;

/** Writes X-FEN, which for standard chess is plain FEN. */
public final class FenWriter {
    private static final List<String> GAPS = List.of("", "1", "2", "3", "4", "5", "6", "7", "8");

    private FenWriter() {}

    public static String write(Position position) {
        StringBuilder fen = new StringBuilder(90);
        for (int rank = 7; rank >= 0; rank--) {
            appendRank(fen, position.board(), rank);
            fen.append(rank > 0 ? '/' : ' ');
        }
        String castling = castling(position, Color.WHITE).toUpperCase(Locale.ROOT) + castling(position, Color.BLACK);
        return fen.append(position.turn() == Color.WHITE ? "w " : "b ")
                .append(castling.isEmpty() ? "-" : castling)
                .append(' ')
                .append(position.enPassant() == 0 ? "-" : new Square(Bitboards.first(position.enPassant())))
                .append(' ')
                .append(position.halfmoveClock())
                .append(' ')
                .append(position.moveNumber())
                .toString();
    }

    private static void appendRank(StringBuilder fen, Board board, int rank) {
        int empty = 0;
        for (int square = rank * 8; square < rank * 8 + 8; square++) {
            if (Bitboards.contains(board.occupied(), square)) {
                fen.append(GAPS.get(empty)).append(Language.ENGLISH.letter(board.pieceAt(square)));
                empty = 0;
            } else {
                empty++;
            }
        }
        fen.append(GAPS.get(empty));
    }

    /** {@code k} or {@code q} for an outermost rook, and the file for any other. */
    private static String castling(Position position, Color color) {
        long rooks = position.board().of(color, Role.ROOK) & color.rank(1);
        StringBuilder rights = new StringBuilder();
        for (long rest = position.castlingRooks() & rooks; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            int rook = Bitboards.first(rest);
            boolean kingside = rook > position.board().king(color);
            boolean outermost = 1L << rook == (kingside ? Long.highestOneBit(rooks) : Long.lowestOneBit(rooks));
            char side = kingside ? 'k' : 'q';
            rights.insert(0, outermost ? side : (char) ('a' + rook % 8));
        }
        return rights.toString();
    }
}
