package cat.placa.chess.search.rules;

/**
 * A transposition table of proved results, which stay valid across searches. Each position has two places: one keeps the
 * result that took the deepest search, and the other the newest.
 */
final class ProofTable {
    private final long[] fingerprints;

    /** {@code n} for a mate within n moves, and {@code -n} for none within n. */
    private final short[] bounds;

    /** @param size a power of two */
    ProofTable(int size) {
        this.fingerprints = new long[size];
        this.bounds = new short[size];
    }

    boolean provesMate(long fingerprint, int moves) {
        int bound = bound(fingerprint);
        return bound > 0 && bound <= moves;
    }

    boolean provesNone(long fingerprint, int moves) {
        return -bound(fingerprint) >= moves;
    }

    void store(long fingerprint, int moves, boolean mates) {
        int deepest = deepest(fingerprint);
        int place = fingerprints[deepest] == fingerprint || moves >= Math.abs(bounds[deepest]) ? deepest : deepest + 1;
        fingerprints[place] = fingerprint;
        bounds[place] = (short) (mates ? moves : -moves);
    }

    private int bound(long fingerprint) {
        int deepest = deepest(fingerprint);
        if (fingerprints[deepest] == fingerprint) {
            return bounds[deepest];
        }
        return fingerprints[deepest + 1] == fingerprint ? bounds[deepest + 1] : 0;
    }

    private int deepest(long fingerprint) {
        return (int) fingerprint & (fingerprints.length - 2);
    }
}
