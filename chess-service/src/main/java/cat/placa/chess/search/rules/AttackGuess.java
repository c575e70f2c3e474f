package cat.placa.chess.search.rules;

import cat.placa.chess.rules.Board;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveCounter;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Square;
import cat.placa.chess.search.rules.ending.Tablebase;

/**
 * Guesses the standing after an attack that has not been searched: the proof is hard when the defender has much to choose
 * from. A guess only decides what is tried first, so a bad one costs time and never truth. docs/chess-mates.md says how the
 * weights were fitted.
 */
final class AttackGuess {
    // These add to the logarithm of the proof number.
    private static final float PER_REPLY = 0.98f;
    private static final float PER_REPLY_TO_THREAT = 0.43f;
    private static final float PER_REPLY_TO_CHECK = 0.52f;
    private static final float PER_KING_FLIGHT = 0.67f;
    private static final float PER_COUNTERCHECK = 0.52f;
    private static final float PER_STEP_FROM_EDGE = 0.097f;
    private static final float PER_STEP_BETWEEN_KINGS = 0.021f;
    private static final float PER_PAWN_BEHIND = 0.025f;
    private static final float QUIET_IN_A_HURRY = 0.31f;
    private static final float PER_MERIT = 0.32f;

    // These multiply it.
    private static final float PROOF = 300;
    private static final float CHECK = 0.95f;
    private static final float RECENT_WINNER = 0.4f;
    private static final float LAST_WINNER = 0.27f;
    private static final float MATES_TOO_LATE = 0.43f;
    private static final float PER_MOVE_TOO_LATE = 0.19f;

    private static final float PROOF_PER_PLY = 11;
    private static final float DISPROOF = 31;
    private static final float DISPROOF_OF_CHECK = 22;
    private static final float DISPROOF_IN_A_HURRY = 0.4f;

    /** Beyond this many pawns either way, more material changes nothing. */
    private static final int WIDEST_LEAD = 12;

    private static final int LATEST = 6;

    private final RecentMoves winners = new RecentMoves(32);
    private final MoveCounter counter = new MoveCounter();
    private final MateInOne mateInOne = new MateInOne();
    private final Position passed = Position.stack(1)[0];
    private final Tablebase endings;
    private final Color attacker;
    private final int leadAtStart;

    AttackGuess(Position start, Color attacker, Tablebase endings) {
        this.endings = endings;
        this.attacker = attacker;
        this.leadAtStart = Signs.lead(start.board(), attacker);
    }

    /** @param knownMate the length of a mate that this attack is known to give, though too late, or else 0 */
    long of(Ply here, int move, Position after, int knownMate) {
        int plies = endings.pliesToMate(after);
        if (plies != Tablebase.UNKNOWN) {
            return Tablebase.isLoss(plies) ? Standing.mate(Tablebase.moves(plies + 1)) : Standing.NO_MATE;
        }
        Board board = after.board();
        int king = board.king(after.turn());
        int flights = counter.count(after, 1L << king);
        int replies = flights + counter.count(after, ~(1L << king));
        boolean check = after.checkers() != 0;
        if (replies == 0) {
            return check ? Standing.mate(1) : Standing.NO_MATE;
        }
        double hardness = (check ? PER_REPLY_TO_CHECK * Signs.damped(replies) : ofQuietMove(here, after, replies))
                + PER_KING_FLIGHT * flights
                + PER_STEP_FROM_EDGE * Signs.stepsFromEdge(king)
                + PER_STEP_BETWEEN_KINGS * Square.distance(king, board.king(attacker))
                + PER_PAWN_BEHIND * pawnsBehind(here.position.board())
                - PER_MERIT * Merit.OF_ATTACK.of(here, move, after, check);
        double proof = PROOF * Math.exp(hardness) * (check ? CHECK : 1) * byExperience(here, move, knownMate);
        double disproof = (check ? DISPROOF_OF_CHECK : DISPROOF) / (1 + DISPROOF_IN_A_HURRY * here.hurry());
        return Standing.open((long) (proof + PROOF_PER_PLY * here.number), (long) disproof);
    }

    void won(int move) {
        winners.add(move);
    }

    private double ofQuietMove(Ply here, Position after, int replies) {
        boolean threat = replies > 2 && mateInOne.exists(passed.setAfter(after, Move.PASS));
        return (threat ? PER_REPLY_TO_THREAT : PER_REPLY) * Signs.damped(replies)
                + PER_COUNTERCHECK * Signs.damped(Signs.checks(after))
                + QUIET_IN_A_HURRY * here.hurry();
    }

    private double byExperience(Ply here, int move, int knownMate) {
        double factor = (winners.contains(move) ? RECENT_WINNER : 1) * (move == here.decidingMove ? LAST_WINNER : 1);
        return knownMate == 0
                ? factor
                : factor * MATES_TOO_LATE * (1 + PER_MOVE_TOO_LATE * Math.min(LATEST, knownMate - here.left - 1));
    }

    private int pawnsBehind(Board board) {
        return Math.max(-WIDEST_LEAD, Math.min(WIDEST_LEAD, leadAtStart - Signs.lead(board, attacker)));
    }
}
