package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.OrdinaryMove;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a move as people and programs write it: SAN, long algebraic, figurines or UCI. It is not thread-safe. */
public final class MoveReader {
    private static final int NONE = -1;
    private static final int SEVERAL = -2;

    private final Language language;
    private final MoveList candidates = new MoveList();

    public MoveReader(Language language) {
        this.language = language;
    }

    /** The legal move that is meant. */
    public int read(Position position, WrittenMove written) {
        MovePattern pattern = written.pattern();
        int move = pattern == null ? readSpecial(position, written) : find(position, pattern);
        if (move < 0) {
            throw move == SEVERAL ? ambiguous(position, written) : illegal(position, written);
        }
        return move;
    }

    private int readSpecial(Position position, WrittenMove written) {
        return switch (written.form()) {
            case KINGSIDE_CASTLING -> findCastling(position, Move::isKingside);
            case QUEENSIDE_CASTLING -> findCastling(position, move -> !Move.isKingside(move));
            case NULL_MOVE -> position.checkers() == 0 ? Move.PASS : NONE;
            default -> throw unreadable(position, written);
        };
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

    private BadInputException ambiguous(Position position, WrittenMove written) {
        SanWriter san = new SanWriter(language);
        String choices = candidates.stream()
                .mapToObj(choice -> san.write(position, choice))
                .collect(Collectors.joining(", "));
        return new BadInputException(
                ErrorCode.AMBIGUOUS_MOVE, "'%s' can be any of %s.".formatted(written.text(), choices));
    }

    private BadInputException illegal(Position position, WrittenMove written) {
        String advice =
                languageWhereLegal(position, written).map(MoveReader::advice).orElse("");
        return new BadInputException(
                ErrorCode.ILLEGAL_MOVE,
                "'%s' is not legal for %s in %s.%s"
                        .formatted(written.text(), position.turn(), FenWriter.write(position), advice));
    }

    private BadInputException unreadable(Position position, WrittenMove written) {
        return languageWhereLegal(position, written)
                .or(() -> Stream.of(Language.values())
                        .filter(other -> written.patternIn(other) != null)
                        .findFirst())
                .map(other -> new BadInputException(
                        ErrorCode.WRONG_LANGUAGE,
                        "'%s' is not in %s letters (%s).%s"
                                .formatted(written.text(), language, language.letters(), advice(other))))
                .orElseGet(() -> new BadInputException(
                        ErrorCode.INVALID_MOVE, "'%s' is not a move in SAN or UCI.".formatted(written.text())));
    }

    private Optional<Language> languageWhereLegal(Position position, WrittenMove written) {
        return Stream.of(Language.values())
                .filter(other -> {
                    MovePattern pattern = written.patternIn(other);
                    return pattern != null && find(position, pattern) != NONE;
                })
                .findFirst();
    }

    private static String advice(Language other) {
        return " If it is in %s letters, add lang=%s.".formatted(other, other.code());
    }
}
