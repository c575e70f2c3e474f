package cat.placa.chess.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A reason why a setup, which can be played, cannot have come from a game or may not be what was meant. */
public record Warning(String code, String message) {
    /** The setup must be playable. */
    public static List<Warning> allFor(Setup setup) {
        List<Warning> warnings = new ArrayList<>(ofAssumedVariant(setup));
        long dropped = setup.castlingRooks() & ~setup.usableCastlingRooks();
        if (dropped != 0) {
            warnings.add(new Warning(
                    "castling-dropped",
                    "Castling with %s was dropped: it needs the king and the rook on their %s."
                            .formatted(
                                    names(dropped),
                                    setup.variant() == Variant.STANDARD ? "starting squares" : "back rank")));
        }
        if (!hasPossibleCastling(setup)) {
            warnings.add(new Warning(
                    "impossible-castling", "No starting position, even of Chess960, gives these castling rights."));
        }
        if (setup.enPassant() != 0 && !setup.hasPawnForEnPassant()) {
            warnings.add(new Warning(
                    "en-passant-dropped",
                    "En passant on %s was dropped: no pawn can just have crossed that square."
                            .formatted(names(setup.enPassant()))));
        } else if (setup.enPassant() != 0 && wasInCheckBeforePawnStep(setup)) {
            warnings.add(new Warning(
                    "impossible-en-passant",
                    "%s would have been in check before the pawn crossed %s."
                            .formatted(setup.turn(), names(setup.enPassant()))));
        }
        if (!LastMove.couldHaveGivenCheck(setup.board(), setup.turn())) {
            warnings.add(new Warning(
                    "impossible-check",
                    "No move can have given check from %s."
                            .formatted(names(setup.board().checkers(setup.turn())))));
        }
        for (Color color : Color.values()) {
            if (pawnsNeeded(setup.board(), color) > 8) {
                warnings.add(
                        new Warning("too-many-pieces", color + " has more pieces than eight pawns can account for."));
            }
        }
        return warnings;
    }

    /** Warns, or not, that KQkq letters were taken for Chess960: they may just be left over from another position. */
    public static List<Warning> ofAssumedVariant(Setup setup) {
        return setup.variant() == null && setup.isChess960()
                ? List.of(
                        new Warning(
                                "chess960-assumed",
                                "The castling rights fit only Chess960, so the position was read as that. If it is standard chess, add variant=standard."))
                : List.of();
    }

    /**
     * Whether some Chess960 start gives these rights. Both sides start on the same files, with a rook on each side of
     * the king.
     */
    private static boolean hasPossibleCastling(Setup setup) {
        long rooks = setup.usableCastlingRooks();
        long kings = Stream.of(Color.values())
                .filter(color -> (rooks & color.rank(1)) != 0)
                .mapToLong(color -> setup.board().of(color, Role.KING))
                .sum();
        long kingFiles = files(kings);
        return !Bitboards.hasSeveral(kingFiles)
                && (kings & (Bitboards.FILE_A | Bitboards.FILE_H)) == 0
                && !Bitboards.hasSeveral(files(rooks) & (kingFiles - 1))
                && !Bitboards.hasSeveral(files(rooks) & -kingFiles);
    }

    private static long files(long backRankSquares) {
        return (backRankSquares | (backRankSquares >>> 56)) & Bitboards.RANK_1;
    }

    private static boolean wasInCheckBeforePawnStep(Setup setup) {
        int crossed = Bitboards.first(setup.enPassant());
        Board before = new Board();
        before.setMoved(
                setup.board(),
                crossed - setup.turn().forward(),
                crossed + setup.turn().forward());
        return before.checkers(setup.turn()) != 0;
    }

    /** The pawns on the board, and those that must have been promoted. */
    private static int pawnsNeeded(Board board, Color color) {
        long bishops = board.of(color, Role.BISHOP);
        return beyond(0, board.of(color, Role.PAWN))
                + beyond(1, board.of(color, Role.QUEEN))
                + beyond(2, board.of(color, Role.ROOK))
                + beyond(2, board.of(color, Role.KNIGHT))
                + beyond(1, bishops & Bitboards.LIGHT_SQUARES)
                + beyond(1, bishops & ~Bitboards.LIGHT_SQUARES);
    }

    private static int beyond(int usual, long pieces) {
        return Math.max(0, Long.bitCount(pieces) - usual);
    }

    private static String names(long squares) {
        return String.join(" and ", Square.namesIn(squares));
    }
}
