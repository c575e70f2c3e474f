package cat.placa.chess.notation;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.OrdinaryMove;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a move as people and programs write it: SAN, long algebraic, figurines or UCI. It is not thread-safe. */
public final class MoveReader {
    private static final int NONE = -1;
    private static final int SEVERAL = -2;
    private static final Set<String> NULL_MOVES = Set.of("--", "Z0", "0000", "@@@@");
    private static final Pattern CASTLING = Pattern.compile("[O0o]-?[O0o](-?[O0o])?");

    /** A novelty, a theoretical novelty, and an editor's remark. */
    private static final Set<String> LETTER_REMARKS = Set.of("N", "TN", "RR");

    /** In English and French, and in Catalan and Spanish. */
    private static final List<String> EN_PASSANT_MARKS = List.of("e.p", "ep", "a.p", "ap");

    private final Language language;
    private final MoveList candidates = new MoveList();

    public MoveReader(Language language) {
        this.language = language;
    }

    /** The legal move that the text means. Its {@link Typography} has been folded. */
    public int read(Position position, String text) {
        int length = lengthWithoutMarks(text);
        MovePattern pattern = MovePattern.parse(text, length, language);
        int move = pattern == null ? readSpecial(position, text, length) : find(position, pattern);
        if (move == SEVERAL) {
            SanWriter san = new SanWriter(language);
            String choices = candidates.stream()
                    .mapToObj(choice -> san.write(position, choice))
                    .collect(Collectors.joining(", "));
            throw new BadInputException("ambiguous-move", "'%s' can be any of %s.".formatted(text, choices));
        }
        if (move == NONE) {
            String advice = languageWhereLegal(position, text, length)
                    .map(MoveReader::advice)
                    .orElse("");
            throw new BadInputException(
                    "illegal-move",
                    "'%s' is not legal for %s in %s.%s"
                            .formatted(text, position.turn(), FenWriter.write(position), advice));
        }
        return move;
    }

    /** Whether the text only comments on a move, as {@code !?}, {@code +-}, {@code e.p.} and {@code N} for a novelty do. */
    public static boolean isRemark(String text) {
        if (text.length() > 1 && isDigit(text.charAt(text.length() - 1))) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (isLetterOrDigit(text.charAt(i))) {
                return lengthWithoutMarks(text) == 0 || LETTER_REMARKS.contains(text);
            }
        }
        return !NULL_MOVES.contains(text);
    }

    /** Whether the text is castling, or names a square as a move of some language does. */
    public static boolean looksLikeMove(String text) {
        int length = lengthWithoutMarks(text);
        return CASTLING.matcher(text).region(0, length).matches()
                || Stream.of(Language.values())
                        .map(language -> MovePattern.parse(text, length, language))
                        .anyMatch(pattern -> pattern != null && !Bitboards.hasSeveral(pattern.targets()));
    }

    private int readSpecial(Position position, String text, int length) {
        if (text.equals("O-O")) {
            return findCastling(position, Move::isKingside);
        }
        if (NULL_MOVES.contains(text) || NULL_MOVES.contains(text.substring(0, length))) {
            return position.checkers() == 0 ? Move.PASS : NONE;
        }
        Matcher castling = CASTLING.matcher(text).region(0, length);
        if (castling.matches()) {
            boolean kingside = castling.group(1) == null;
            return findCastling(position, move -> Move.isKingside(move) == kingside);
        }
        throw languageWhereLegal(position, text, length)
                .or(() -> Stream.of(Language.values())
                        .filter(other -> MovePattern.parse(text, length, other) != null)
                        .findFirst())
                .map(other -> new BadInputException(
                        "wrong-language",
                        "'%s' is not in %s letters (%s).%s"
                                .formatted(text, language, language.letters(), advice(other))))
                .orElseGet(() ->
                        new BadInputException("invalid-move", "'%s' is not a move in SAN or UCI.".formatted(text)));
    }

    private int find(Position position, MovePattern pattern) {
        Role role = pattern.role();
        int move = role == null || pattern.promotion() != null || Bitboards.hasSeveral(pattern.targets())
                ? OrdinaryMove.NOT_FOUND
                : OrdinaryMove.find(position, role, pattern.origins(), Bitboards.first(pattern.targets()));
        return move == OrdinaryMove.NOT_FOUND ? findAmongLegalMoves(position, pattern) : move;
    }

    private int findAmongLegalMoves(Position position, MovePattern pattern) {
        Role role = pattern.role();
        long origins = role == null
                ? pattern.origins()
                : pattern.origins() & position.board().of(role);
        candidates.fill(position, origins, pattern.targets());
        int found = NONE;
        for (int i = 0; i < candidates.size(); i++) {
            int move = candidates.get(i);
            boolean fits = (pattern.promotion() == null || pattern.promotion() == Move.promotedTo(move))
                    && (role == null || !Move.isCastling(move));
            if (fits) {
                found = found == NONE ? move : SEVERAL;
            }
        }
        if (found == NONE && role == null && pattern.promotion() == null) {
            return findCastling(
                    position,
                    move -> origins == 1L << Move.from(move) && 1L << Move.landing(move) == pattern.targets());
        }
        return found;
    }

    private int findCastling(Position position, IntPredicate isMeant) {
        candidates.fill(position, position.board().of(Role.KING), position.castlingRooks());
        for (int i = 0; i < candidates.size(); i++) {
            if (isMeant.test(candidates.get(i))) {
                return candidates.get(i);
            }
        }
        return NONE;
    }

    private Optional<Language> languageWhereLegal(Position position, String text, int length) {
        return Stream.of(Language.values())
                .filter(other -> {
                    MovePattern pattern = MovePattern.parse(text, length, other);
                    return pattern != null && find(position, pattern) != NONE;
                })
                .findFirst();
    }

    private static String advice(Language other) {
        return " If it is in %s letters, add lang=%s.".formatted(other, other.code());
    }

    /** The length of the text without its trailing marks, such as {@code +}, {@code !?} and {@code e.p.} */
    private static int lengthWithoutMarks(String text) {
        int length = withoutSigns(text, text.length());
        if (length > 0 && text.charAt(length - 1) == 'p') {
            for (String mark : EN_PASSANT_MARKS) {
                if (text.startsWith(mark, length - mark.length())) {
                    return withoutSigns(text, length - mark.length());
                }
            }
        }
        return length;
    }

    private static int withoutSigns(String text, int length) {
        int end = length;
        while (end > 0 && !isLetterOrDigit(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** A figurine counts as a letter. */
    private static boolean isLetterOrDigit(char symbol) {
        return isDigit(symbol) || Character.isLetter(symbol) || (symbol >= '♔' && symbol <= '♟');
    }

    private static boolean isDigit(char symbol) {
        return symbol >= '0' && symbol <= '9';
    }
}
