package cat.placa.chess.search.rules;

import cat.placa.chess.rules.Move;

/** The last few different moves that did well. A move that decides one position often decides its neighbours too. */
final class RecentMoves {
    private final int capacity;

    /** For each pair of squares, how many moves had been added when its move last was. */
    private final long[] addedAt = new long[64 * 64];

    private long added;

    RecentMoves(int capacity) {
        this.capacity = capacity;
        this.added = capacity;
    }

    void add(int move) {
        // A move that keeps doing well must not push all the others out.
        if (age(move) > capacity / 4) {
            addedAt[index(move)] = ++added;
        }
    }

    boolean contains(int move) {
        return age(move) < capacity;
    }

    private long age(int move) {
        return added - addedAt[index(move)];
    }

    private static int index(int move) {
        return Move.from(move) | (Move.to(move) << 6);
    }
}
