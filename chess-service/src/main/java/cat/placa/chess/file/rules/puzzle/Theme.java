package cat.placa.chess.file.rules.puzzle;

import cat.placa.chess.rules.Attacks;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.CheckKind;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a mate is about, as the board shows it along the solution's main line. */
public enum Theme {
    BACK_RANK,
    SMOTHERED,
    DOUBLE_CHECK,
    DISCOVERED_CHECK,
    PROMOTION,
    SACRIFICE,
    QUIET_KEY;

    private static final Map<Role, Integer> PAWNS_WORTH =
            Map.of(Role.QUEEN, 9, Role.ROOK, 5, Role.BISHOP, 3, Role.KNIGHT, 3, Role.PAWN, 1);

    /** The line runs from the key to the mate. */
    public static List<Theme> allIn(Position start, List<Integer> line) {
        Game solution = new Game(start);
        line.forEach(solution::play);
        return Stream.of(values()).filter(theme -> theme.isIn(solution)).toList();
    }

    private boolean isIn(Game solution) {
        return switch (this) {
            case BACK_RANK -> isBackRankMate(solution.position());
            case SMOTHERED -> isSmotheredMate(solution.position());
            case DOUBLE_CHECK -> gives(CheckKind.DOUBLE, solution);
            case DISCOVERED_CHECK -> gives(CheckKind.DISCOVERED, solution);
            case PROMOTION -> promotes(solution);
            case SACRIFICE -> sacrifices(solution);
            case QUIET_KEY -> hasQuietKey(solution);
        };
    }

    /** The check runs along the king's back rank, and at least two of its own men stand in front of it. */
    private static boolean isBackRankMate(Position mate) {
        Color mated = mate.turn();
        Board board = mate.board();
        long inFront = Attacks.king(board.king(mated)) & mated.rank(2);
        return Bitboards.contains(mated.rank(1), board.king(mated))
                && (mate.checkers() & mated.rank(1)) != 0
                && Bitboards.hasSeveral(inFront & board.of(mated));
    }

    /** The king's own men take every square around it, so that only a knight can be checking. */
    private static boolean isSmotheredMate(Position mate) {
        return (Attacks.king(mate.board().king(mate.turn())) & ~mate.board().of(mate.turn())) == 0;
    }

    private static boolean gives(CheckKind kind, Game solution) {
        return attackerPlies(solution)
                .anyMatch(ply -> CheckKind.of(solution.move(ply), solution.positionBefore(ply + 1)) == kind);
    }

    private static boolean promotes(Game solution) {
        return attackerPlies(solution).anyMatch(ply -> Move.promotedTo(solution.move(ply)) != null);
    }

    /** A defence takes the piece that has just moved, and leaves the attacker worse off in material than before that move. */
    private static boolean sacrifices(Game solution) {
        return attackerPlies(solution)
                .filter(ply ->
                        ply < solution.plies() && Move.to(solution.move(ply + 1)) == Move.landing(solution.move(ply)))
                .anyMatch(ply ->
                        materialLead(solution.positionBefore(ply + 2)) < materialLead(solution.positionBefore(ply)));
    }

    /** The key neither checks, captures nor promotes. */
    private static boolean hasQuietKey(Game solution) {
        int key = solution.move(1);
        return solution.positionBefore(2).checkers() == 0
                && !solution.positionBefore(1).isCapture(key)
                && Move.promotedTo(key) == null;
    }

    private static IntStream attackerPlies(Game solution) {
        return IntStream.iterate(1, ply -> ply <= solution.plies(), ply -> ply + 2);
    }

    /** Of the side to move, in pawns. */
    private static int materialLead(Position position) {
        Board board = position.board();
        Color us = position.turn();
        return PAWNS_WORTH.entrySet().stream()
                .mapToInt(worth -> worth.getValue()
                        * (Long.bitCount(board.of(us, worth.getKey()))
                                - Long.bitCount(board.of(us.opposite(), worth.getKey()))))
                .sum();
    }
}
