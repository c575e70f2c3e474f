package cat.placa.chess.position.rules.dictionary;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Piece;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;
import cat.placa.chess.rules.notation.Language;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A board given as a map from piece letters to the squares that such pieces stand on. */
public final class PieceDictionary {
    private final Language letters;
    private final Board board = new Board();

    public PieceDictionary(Map<String, List<String>> pieces, Language letters) {
        this.letters = letters;
        pieces.keySet().forEach(letter -> piece(letter, "pieces"));
        pieces.forEach(this::place);
        board.refuseExtraKings();
    }

    /** The dictionary of a board, White's pieces first, from the king down. */
    public static Map<String, List<String>> describe(Board board, Language letters) {
        Map<String, List<String>> pieces = new LinkedHashMap<>();
        for (Color color : Color.values()) {
            for (Role role : Role.values()) {
                if (board.of(color, role) != 0) {
                    pieces.put(
                            String.valueOf(letters.letter(new Piece(color, role))),
                            Square.namesIn(board.of(color, role)));
                }
            }
        }
        return pieces;
    }

    /**
     * Implements the exercise {@code escac}: returns the sorted squares of the enemy pieces that check the king with
     * this letter.
     */
    public List<String> checkers(String kingLetter, MoveDictionary moves) {
        Piece king = piece(kingLetter, "king");
        if (king.role() != Role.KING) {
            char white = letters.letter(Role.KING);
            throw new BadInputException(
                    ErrorCode.NOT_A_KING,
                    "'king' is '%s', but must be '%c' or '%c'."
                            .formatted(kingLetter, white, Character.toLowerCase(white)));
        }
        return reachingKing(king.color(), board.of(king.color().opposite()), moves);
    }

    /**
     * Implements the exercise {@code fa_escac}: returns the sorted squares of the pieces with this letter that check
     * the other colour's king.
     */
    public List<String> givingCheck(String pieceLetter, MoveDictionary moves) {
        Piece piece = piece(pieceLetter, "piece");
        return reachingKing(piece.color().opposite(), board.of(piece.color(), piece.role()), moves);
    }

    /** Uses the caller's moves as they are, if there are any. Otherwise it computes the moves from the board. */
    public MoveDictionary moves(@Nullable Map<String, List<String>> supplied) {
        return supplied == null ? MoveDictionary.computed(board) : MoveDictionary.supplied(supplied, board);
    }

    private List<String> reachingKing(Color color, long candidates, MoveDictionary moves) {
        board.requireKing(color);
        return Square.namesIn(candidates & moves.reaching(board.king(color)));
    }

    private void place(String letter, List<String> squares) {
        Piece piece = piece(letter, "pieces");
        for (String name : squares) {
            Square square = SquareNames.read(name, "pieces." + letter);
            if (Bitboards.contains(board.occupied(), square.index())) {
                char first = letters.letter(board.pieceAt(square.index()));
                throw new BadInputException(
                        ErrorCode.SQUARE_TAKEN,
                        "'pieces' puts both '%c' and '%s' on %s. A square holds one piece."
                                .formatted(first, letter, square));
            }
            board.put(piece.color(), piece.role(), square.index());
        }
    }

    private Piece piece(String letter, String field) {
        Piece piece = letter.length() == 1 ? letters.piece(letter.charAt(0)) : null;
        if (piece != null) {
            return piece;
        }
        String advice = Arrays.stream(Language.values())
                .filter(other -> letter.length() == 1 && other.piece(letter.charAt(0)) != null)
                .findFirst()
                .map(other -> " For %s letters, add \"letters\": \"%s\".".formatted(other, other.code()))
                .orElse("");
        throw new BadInputException(
                ErrorCode.UNKNOWN_PIECE,
                "'%s' has '%s', but the %s letters are %s, in capitals for White.%s"
                        .formatted(field, letter, letters, letters.letters(), advice));
    }
}
