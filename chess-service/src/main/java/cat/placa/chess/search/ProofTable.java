package cat.placa.chess.search;

/** A transposition table of proved results, which stay valid across searches. A new entry replaces an old one. */
final class ProofTable {
    private static final int SIZE = 1 << 16;

    private final long[] fingerprints = new long[SIZE];

    /** {@code n} for a mate within n moves, and {@code -n} for none within n. */
    private final byte[] bounds = new byte[SIZE];

    boolean provesMate(long fingerprint, int moves) {
        int bound = bound(fingerprint);
        return bound > 0 && bound <= moves;
    }

    boolean provesNone(long fingerprint, int moves) {
        return -bound(fingerprint) >= moves;
    }

    void store(long fingerprint, int moves, boolean mates) {
        fingerprints[slot(fingerprint)] = fingerprint;
        bounds[slot(fingerprint)] = (byte) (mates ? moves : -moves);
    }

    private int bound(long fingerprint) {
        return fingerprints[slot(fingerprint)] == fingerprint ? bounds[slot(fingerprint)] : 0;
    }

    private static int slot(long fingerprint) {
        return (int) fingerprint & (SIZE - 1);
    }
}
