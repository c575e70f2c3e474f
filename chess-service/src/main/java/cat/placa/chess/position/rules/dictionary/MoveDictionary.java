package cat.placa.chess.position.rules.dictionary;

import cat.placa.chess.rules.Attacks;
import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Piece;
import cat.placa.chess.rules.Role;
import cat.placa.chess.rules.Square;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The squares that each piece reaches. These are not legal moves: pins do not count, and the enemy king can be reached. */
public final class MoveDictionary {
    private final long pieces;
    private final long[] reach = new long[64];

    private MoveDictionary(long pieces) {
        this.pieces = pieces;
    }

    static MoveDictionary computed(Board board) {
        MoveDictionary moves = new MoveDictionary(board.occupied());
        for (Square square : Square.allIn(board.occupied())) {
            moves.reach[square.index()] = reachOf(square.index(), board);
        }
        return moves;
    }

    static MoveDictionary supplied(Map<String, List<String>> entries, Board board) {
        MoveDictionary moves = new MoveDictionary(board.occupied());
        entries.forEach((key, targets) -> {
            Square from = SquareNames.read(key, "moves");
            if (!Bitboards.contains(board.occupied(), from.index())) {
                throw new BadInputException(
                        ErrorCode.EMPTY_SQUARE,
                        "'moves' has an entry for %s, but 'pieces' puts nothing there.".formatted(from));
            }
            targets.forEach(target -> moves.reach[from.index()] |=
                    SquareNames.read(target, "moves." + key).bit());
        });
        return moves;
    }

    /** Each piece's squares, clockwise from north and nearest first. */
    public Map<String, List<String>> byName() {
        Map<String, List<String>> moves = new LinkedHashMap<>();
        for (Square from : Square.allIn(pieces)) {
            moves.put(
                    from.toString(),
                    Square.allIn(reach[from.index()]).stream()
                            .sorted(Comparator.<Square>comparingDouble(to -> bearing(from, to))
                                    .thenComparingInt(to -> Square.distance(from.index(), to.index())))
                            .map(Square::toString)
                            .toList());
        }
        return moves;
    }

    /** The pieces that reach a square. */
    long reaching(int target) {
        return IntStream.range(0, 64)
                .filter(from -> Bitboards.contains(reach[from], target))
                .mapToLong(from -> 1L << from)
                .sum();
    }

    private static long reachOf(int square, Board board) {
        Piece piece = board.pieceAt(square);
        long attacks = Attacks.of(piece, square, board.occupied());
        if (piece.role() == Role.PAWN) {
            return (attacks & board.of(piece.color().opposite()))
                    | Attacks.pawnPushes(piece.color(), square, board.occupied());
        }
        return attacks & ~board.of(piece.color());
    }

    /** The angle from north. Dividing by the distance gives every square of a ray exactly the same one. */
    private static double bearing(Square from, Square to) {
        double steps = Square.distance(from.index(), to.index());
        double angle = Math.atan2((to.file() - from.file()) / steps, (to.rank() - from.rank()) / steps);
        return angle < 0 ? angle + 2 * Math.PI : angle;
    }
}
