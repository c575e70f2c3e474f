package cat.placa.chess.rules;

/** Receives legal moves a set at a time, so that counting them needs no loop. */
sealed interface MoveSink permits MoveList, MoveCounter {
    void addPieceMoves(int from, long targets);

    /** Each target is reached from {@code step} squares before it. On the last rank it stands for four promotions. */
    void addPawnMoves(int step, long targets);

    void add(int move);
}
