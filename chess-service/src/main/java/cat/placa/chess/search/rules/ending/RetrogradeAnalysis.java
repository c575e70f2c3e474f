package cat.placa.chess.search.rules.ending;

import cat.placa.chess.rules.Attacks;
import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Move;
import cat.placa.chess.rules.MoveCounter;
import cat.placa.chess.rules.MoveList;
import cat.placa.chess.rules.Piece;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Role;
import java.util.Arrays;

/**
 * Works a table out backwards from its mates, in one sweep for each ply. A position is won if a move leads to a lost
 * one, and lost if every move leads to a won one. What is neither at the end is a draw.
 *
 * <p>It can stop after any step, and go on later. It is not thread-safe.
 */
final class RetrogradeAnalysis {

    private static final int POSITIONS_IN_A_STEP = 1 << 13;
    private static final int FIRST_SWEEP = -1;

    private static final byte UNDECIDED = Tablebase.DRAW;
    private static final byte ILLEGAL = Byte.MIN_VALUE;

    /** One of its moves has just turned out to lose, so the next sweep looks at the others. */
    private static final byte MAYBE_LOST = ILLEGAL + 1;

    private final Piece[] pieces;
    private final PositionIndex index;
    private final Tablebase successors;
    private final boolean isAllDrawn;

    /** A win that is longer than the current sweep goes through another table, and may still give way to a shorter one. */
    private final byte[] plies;

    private final int[] squares;
    private final Position position = Position.stack(1)[0];
    private final Position after = Position.stack(1)[0];
    private final MoveList moves = new MoveList();
    private final MoveCounter counter = new MoveCounter();
    private int sweep = FIRST_SWEEP;
    private int next;
    private int longest = FIRST_SWEEP;

    /** {@code successors} has the tables that a capture or a promotion leads to. */
    RetrogradeAnalysis(Material material, Tablebase successors) {
        this.pieces = material.pieces();
        this.index = new PositionIndex(material);
        this.successors = successors;
        this.plies = new byte[index.size()];
        this.squares = new int[pieces.length];
        this.isAllDrawn = material.isTooLittleToMate();
        if (isAllDrawn) {
            Arrays.fill(plies, UNDECIDED);
        }
    }

    /** The sweep after the longest mate looks for a longer one. If it finds none, no later sweep will. */
    boolean isDone() {
        return isAllDrawn || sweep > longest + 1;
    }

    /** It is right once the analysis {@link #isDone}. */
    EndingTable table() {
        return new EndingTable(index, plies);
    }

    /** Takes a few milliseconds at most. */
    void step() {
        int end = Math.min(plies.length, next + POSITIONS_IN_A_STEP);
        if (sweep == FIRST_SWEEP) {
            for (int number = next; number < end; number++) {
                decide(number, setUp(number) ? firstValue() : ILLEGAL);
            }
        } else {
            sweep(next, end);
        }
        next = end % plies.length;
        sweep += next == 0 ? 1 : 0;
    }

    private void sweep(int start, int end) {
        boolean isForLosses = sweep % 2 == 0;
        for (int number = start; number < end; number++) {
            if (isForLosses && plies[number] == MAYBE_LOST) {
                load(number);
                decide(number, pliesIfLost());
            }
            if (plies[number] == sweep) {
                tellPredecessors(index.decode(number, squares).opposite(), isForLosses);
            }
        }
    }

    private void decide(int number, int value) {
        plies[number] = (byte) value;
        longest = Math.max(longest, value);
    }

    /** Returns whether the number is that of a legal position. */
    private boolean setUp(int number) {
        Color turn = index.decode(number, squares);
        if (Long.bitCount(occupied()) < pieces.length
                || index.of(turn, squares) != number
                || (pieces[2].role() == Role.PAWN && Bitboards.contains(Bitboards.BACK_RANKS, squares[2]))) {
            return false;
        }
        return position.setTo(turn, pieces, squares).board().checkers(turn.opposite()) == 0;
    }

    private void load(int number) {
        position.setTo(index.decode(number, squares), pieces, squares);
    }

    /** What is known of the position without this table. */
    private int firstValue() {
        int legalMoves = counter.count(position);
        if (legalMoves == 0) {
            return position.checkers() == 0 ? UNDECIDED : 0;
        }
        fillWithMovesThatLeave();
        int shortestWin = Byte.MAX_VALUE;
        for (int i = 0; i < moves.size(); i++) {
            int reply = pliesAfter(moves.get(i));
            shortestWin = Tablebase.isLoss(reply) ? Math.min(shortestWin, reply + 1) : shortestWin;
        }
        if (shortestWin < Byte.MAX_VALUE) {
            return shortestWin;
        }
        return moves.size() < legalMoves ? UNDECIDED : pliesIfLost();
    }

    /** The side that has a pawn has nothing to capture, so it leaves the table only by promoting. */
    private void fillWithMovesThatLeave() {
        long pawn = position.board().of(position.turn(), Role.PAWN);
        if (pawn == 0) {
            moves.fill(position, Bitboards.ALL, position.board().occupied());
        } else {
            moves.fill(position, pawn, Bitboards.BACK_RANKS);
        }
    }

    private int pliesIfLost() {
        moves.fill(position);
        int slowest = 0;
        for (int i = 0; i < moves.size(); i++) {
            int reply = pliesAfter(moves.get(i));
            if (!Tablebase.isWin(reply)) {
                return UNDECIDED;
            }
            slowest = Math.max(slowest, reply);
        }
        return slowest + 1;
    }

    /** Only what no later sweep can change. Anything else is undecided. */
    private int pliesAfter(int move) {
        if (leavesTable(move)) {
            return successors.pliesToMate(after.setAfter(position, move));
        }
        int man = 0;
        while (squares[man] != Move.from(move)) {
            man++;
        }
        int value = plies[numberWith(man, Move.to(move), position.turn().opposite())];
        return value >= 0 && value < sweep ? value : UNDECIDED;
    }

    private boolean leavesTable(int move) {
        return position.isCapture(move) || Move.promotedTo(move) != null;
    }

    /** Takes back each move of the side that has just moved. */
    private void tellPredecessors(Color mover, boolean wins) {
        long occupied = occupied();
        for (int man = 0; man < pieces.length; man++) {
            long origins = pieces[man].color() == mover ? origins(pieces[man], squares[man], occupied) : 0;
            for (; origins != 0; origins = Bitboards.withoutFirst(origins)) {
                int number = numberWith(man, Bitboards.first(origins), mover);
                int value = number == PositionIndex.NONE ? ILLEGAL : plies[number];
                if (wins && value != ILLEGAL && (value < 0 || value > sweep + 1)) {
                    decide(number, sweep + 1);
                } else if (!wins && value == UNDECIDED) {
                    plies[number] = MAYBE_LOST;
                }
            }
        }
    }

    private static long origins(Piece piece, int square, long occupied) {
        if (piece.role() != Role.PAWN) {
            return Attacks.of(piece, square, occupied) & ~occupied;
        }
        Color backwards = piece.color().opposite();
        long behind = Attacks.advance(backwards, 1L << square) & ~occupied;
        return behind | (Attacks.advance(backwards, behind & piece.color().rank(3)) & ~occupied);
    }

    private int numberWith(int man, int square, Color turn) {
        int home = squares[man];
        squares[man] = square;
        int number = index.of(turn, squares);
        squares[man] = home;
        return number;
    }

    private long occupied() {
        long occupied = 0;
        for (int square : squares) {
            occupied |= 1L << square;
        }
        return occupied;
    }
}
