package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Piece;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Setup;
import cat.placa.chess.rules.Square;
import cat.placa.chess.rules.Variant;
import java.util.function.Supplier;

/** Reads a FEN as people paste it: stray spaces or underscores, no counters, X-FEN or Shredder castling. */
public final class FenReader {
    public static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private static final int COUNTER_DIGITS = 6;

    private final String text;
    private final Board board = new Board();

    private int next;

    private FenReader(String text) {
        this.text = text;
    }

    public static Setup read(String fen) {
        FenReader reader = new FenReader(Typography.fold(fen));
        Setup setup = reader.setup(reader::field, reader::field);
        String extra = reader.field();
        if (!extra.isEmpty()) {
            throw invalid("'%s' follows the move number, where a FEN ends.".formatted(extra));
        }
        return setup;
    }

    /** Reads the FEN at the start of an EPD line. The two operands stand in for counters that it lacks. */
    static Setup readStart(String line, String halfmoveClock, String moveNumber) {
        FenReader reader = new FenReader(line);
        return reader.setup(() -> reader.counterOr(halfmoveClock), () -> reader.counterOr(moveNumber));
    }

    private Setup setup(Supplier<String> halfmoveField, Supplier<String> moveNumberField) {
        placePieces();
        Color turn = turn(field());
        String castling = field();
        long castlingRooks = castlingRooks(castling);
        long enPassant = enPassant(field());
        int halfmoveClock = counter(halfmoveField.get(), "halfmove clock");
        int moveNumber = Math.max(1, counter(moveNumberField.get(), "move number"));
        return new Setup(
                board,
                turn,
                castlingRooks,
                enPassant,
                halfmoveClock,
                moveNumber,
                namesFiles(castling) ? Variant.CHESS960 : null);
    }

    private void placePieces() {
        skipBlanks();
        if (next == text.length()) {
            throw invalid("it is empty. The start is " + START + ".");
        }
        for (int rank = 7; rank >= 0; rank--) {
            placeRank(rank);
            skipBlanks();
            boolean hasAnother = next < text.length() && text.charAt(next) == '/';
            if (hasAnother != (rank > 0)) {
                throw invalid("it has %s ranks, and needs 8, separated by '/'."
                        .formatted(hasAnother ? "more than 8" : 8 - rank));
            }
            if (hasAnother) {
                next++;
                skipBlanks();
            }
        }
    }

    private void placeRank(int rank) {
        int file = 0;
        for (; next < text.length() && text.charAt(next) != '/' && !isBlank(text.charAt(next)); next++) {
            char symbol = text.charAt(next);
            if (symbol >= '1' && symbol <= '9') {
                file += symbol - '0';
                continue;
            }
            Piece piece = Language.ENGLISH.piece(symbol);
            if (piece == null) {
                throw invalid("rank %d has '%s'. A FEN has the English letters KQRBNP, and digits for empty squares."
                        .formatted(rank + 1, Character.toString(text.codePointAt(next))));
            }
            if (file < 8) {
                board.put(piece.color(), piece.role(), rank * 8 + file);
            }
            file++;
        }
        if (file != 8) {
            throw invalid("rank %d has %d squares, and needs 8.".formatted(rank + 1, file));
        }
    }

    private static Color turn(String field) {
        return switch (field) {
            case "w", "W" -> Color.WHITE;
            case "b", "B" -> Color.BLACK;
            case "" -> throw invalid("it has no side to move. Add 'w' or 'b' after the pieces.");
            default -> throw invalid("the side to move is '%s', but must be 'w' or 'b'.".formatted(field));
        };
    }

    private long castlingRooks(String field) {
        if (meansNone(field)) {
            return 0;
        }
        long rooks = 0;
        for (int i = 0; i < field.length(); i++) {
            char letter = field.charAt(i);
            Color color = letter < 'a' ? Color.WHITE : Color.BLACK;
            rooks |= switch (letter) {
                case 'K', 'k' -> outermostRook(color, true);
                case 'Q', 'q' -> outermostRook(color, false);
                default -> {
                    int file = letter - (color == Color.WHITE ? 'A' : 'a');
                    if (file < 0 || file > 7) {
                        throw invalid("the castling rights are '%s', but must be '-', letters from KQkq, or rook files."
                                .formatted(field));
                    }
                    yield color.rank(1) & (Bitboards.FILE_A << file);
                }
            };
        }
        return rooks;
    }

    /**
     * Finds the rook that K or Q refers to. If that side has none, it returns the corner, so that validation later
     * drops the right with a warning.
     */
    private long outermostRook(Color color, boolean kingside) {
        long backRank = color.rank(1);
        long belowKing = (board.of(color, Role.KING) & backRank) - 1;
        long rooks = board.of(color, Role.ROOK) & backRank & (kingside ? ~belowKing : belowKing);
        long candidates = rooks == 0 ? backRank : rooks;
        return kingside ? Long.highestOneBit(candidates) : Long.lowestOneBit(candidates);
    }

    private static boolean namesFiles(String castling) {
        for (int i = 0; i < castling.length(); i++) {
            char letter = Character.toLowerCase(castling.charAt(i));
            if (letter >= 'a' && letter <= 'h') {
                return true;
            }
        }
        return false;
    }

    private static long enPassant(String field) {
        return meansNone(field)
                ? 0
                : Square.named(field)
                        .orElseThrow(
                                () -> invalid("the en passant square is '%s', but must be '-' or a square such as e3."
                                        .formatted(field)))
                        .bit();
    }

    private String counterOr(String operand) {
        int start = next;
        String field = field();
        if (!field.isEmpty() && !Character.isLetter(field.charAt(0))) {
            return field;
        }
        next = start;
        return operand;
    }

    private static int counter(String field, String name) {
        if (meansNone(field)) {
            return 0;
        }
        int value = 0;
        for (int i = 0; i < field.length(); i++) {
            int digit = field.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i >= COUNTER_DIGITS) {
                throw invalid("the %s is '%s', but must be a whole number of up to %d digits."
                        .formatted(name, field, COUNTER_DIGITS));
            }
            value = value * 10 + digit;
        }
        return value;
    }

    private static boolean meansNone(String field) {
        return field.isEmpty() || field.equals("-");
    }

    /** The next field, which is empty at the end of the text. */
    private String field() {
        skipBlanks();
        int start = next;
        while (next < text.length() && !isBlank(text.charAt(next))) {
            next++;
        }
        return text.substring(start, next);
    }

    private void skipBlanks() {
        while (next < text.length() && isBlank(text.charAt(next))) {
            next++;
        }
    }

    private static boolean isBlank(char symbol) {
        return symbol <= ' ' || symbol == '_';
    }

    private static BadInputException invalid(String reason) {
        return new BadInputException(ErrorCode.INVALID_FEN, "The FEN cannot be read: " + reason);
    }
}
