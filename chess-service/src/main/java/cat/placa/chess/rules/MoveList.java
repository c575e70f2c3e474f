package cat.placa.chess.rules;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Legal moves. One list can be filled again and again, by one thread. */
public final class MoveList implements MoveSink {
    /**
     * An upper bound for any FEN, even one full of queens. At most 16 pieces reach any one square, and a side with 16
     * pieces has at most 48 squares to move to.
     */
    public static final int CAPACITY = 768;

    private final int[] moves = new int[CAPACITY];
    private int size;

    public static MoveList of(Position position) {
        return new MoveList().fill(position);
    }

    /** Allocates one list for each ply, so that a search need not allocate. */
    public static MoveList[] stack(int plies) {
        return Stream.generate(MoveList::new).limit(plies).toArray(MoveList[]::new);
    }

    public MoveList fill(Position position) {
        return fill(position, Bitboards.ALL, Bitboards.ALL);
    }

    /** Only the moves from one of {@code origins} to one of {@code targets}. */
    public MoveList fill(Position position, long origins, long targets) {
        size = 0;
        MoveGenerator.generate(position, origins, targets, this);
        return this;
    }

    public int size() {
        return size;
    }

    public int get(int index) {
        return moves[index];
    }

    public IntStream stream() {
        return Arrays.stream(Arrays.copyOf(moves, size));
    }

    /** Puts a move first, if it is in the list. */
    public void prefer(int move) {
        for (int i = 1; i < size; i++) {
            if (moves[i] == move) {
                moves[i] = moves[0];
                moves[0] = move;
                return;
            }
        }
    }

    /** Sorts the moves by their keys, lowest first. {@code keys} has one for each move, and is reordered with them. */
    public void sortBy(int[] keys) {
        for (int i = 1; i < size; i++) {
            int key = keys[i];
            int move = moves[i];
            int place = i;
            for (; place > 0 && keys[place - 1] > key; place--) {
                keys[place] = keys[place - 1];
                moves[place] = moves[place - 1];
            }
            keys[place] = key;
            moves[place] = move;
        }
    }

    @Override
    public void addPieceMoves(int from, long targets) {
        for (long rest = targets; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            add(Move.plain(from, Bitboards.first(rest)));
        }
    }

    @Override
    public void addPawnMoves(int step, long targets) {
        for (long rest = targets & ~Bitboards.BACK_RANKS; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            add(Move.plain(Bitboards.first(rest) - step, Bitboards.first(rest)));
        }
        if ((targets & Bitboards.BACK_RANKS) != 0) {
            addPromotions(step, targets & Bitboards.BACK_RANKS);
        }
    }

    private void addPromotions(int step, long targets) {
        for (long rest = targets; rest != 0; rest = Bitboards.withoutFirst(rest)) {
            for (int choice = 0; choice < Move.PROMOTIONS.size(); choice++) {
                add(Move.promotion(Bitboards.first(rest) - step, Bitboards.first(rest), choice));
            }
        }
    }

    @Override
    public void add(int move) {
        moves[size++] = move;
    }
}
