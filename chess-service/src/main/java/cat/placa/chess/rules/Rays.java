package cat.placa.chess.rules;

import java.util.List;

/** Finds attacks by walking the board square by square. It is slow, and only fills the lookup tables. */
final class Rays {
    record Step(int files, int ranks) {}

    static final List<Step> STRAIGHT = List.of(new Step(0, 1), new Step(1, 0), new Step(0, -1), new Step(-1, 0));
    static final List<Step> DIAGONAL = List.of(new Step(1, 1), new Step(1, -1), new Step(-1, -1), new Step(-1, 1));

    private Rays() {}

    /** The squares reached by repeating each step, up to and including the first occupied one. */
    static long from(int square, long occupied, List<Step> steps) {
        long reached = 0;
        for (Step step : steps) {
            int file = square % 8 + step.files();
            int rank = square / 8 + step.ranks();
            while (file >= 0 && file < 8 && rank >= 0 && rank < 8) {
                reached |= 1L << (rank * 8 + file);
                if (Bitboards.contains(occupied, rank * 8 + file)) {
                    break;
                }
                file += step.files();
                rank += step.ranks();
            }
        }
        return reached;
    }
}
