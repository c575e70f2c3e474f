package cat.placa.chess.search.rules;

/**
 * The memory of a proof-number search: a table of fixed size, in which the entries that took least work make way.
 *
 * <p>An entry holds its position's whole 64-bit fingerprint, so two positions are confused only if those are equal.
 */
final class StandingTable {
    /** Four entries of a fingerprint and a standing fill one cache line. */
    private static final int BUCKET_LONGS = 8;

    private static final long STANDING_MASK = (1L << Standing.BITS) - 1;
    private static final int HIGHEST_RANK = (1 << (Long.SIZE - Standing.BITS)) - 1;

    /** A mate is final and is needed again for the line, so it ranks as if it had taken 16 times the work. */
    private static final int MATE_BONUS = 4;

    private final long[] entries;

    /** @param bytes a power of two */
    StandingTable(int bytes) {
        this.entries = new long[bytes / Long.BYTES];
    }

    long get(long fingerprint) {
        int bucket = bucket(fingerprint);
        for (int entry = bucket; entry < bucket + BUCKET_LONGS; entry += 2) {
            if (entries[entry] == fingerprint) {
                return entries[entry + 1] & STANDING_MASK;
            }
        }
        return Standing.UNSEEN;
    }

    /** @param work how many positions were expanded to learn this */
    void put(long fingerprint, long standing, long work) {
        int entry = placeFor(fingerprint);
        int rank = Long.SIZE - Long.numberOfLeadingZeros(work) + (Standing.mateLength(standing) == 0 ? 0 : MATE_BONUS);
        long older = entries[entry] == fingerprint ? entries[entry + 1] : Standing.UNSEEN;
        long keptRank = Math.min(HIGHEST_RANK, Math.max(rank, older >>> Standing.BITS));
        entries[entry] = fingerprint;
        entries[entry + 1] = Standing.merged(older, standing) | (keptRank << Standing.BITS);
    }

    private int placeFor(long fingerprint) {
        int bucket = bucket(fingerprint);
        int lowest = bucket;
        for (int entry = bucket; entry < bucket + BUCKET_LONGS; entry += 2) {
            if (entries[entry] == fingerprint) {
                return entry;
            }
            if (entries[entry + 1] >>> Standing.BITS < entries[lowest + 1] >>> Standing.BITS) {
                lowest = entry;
            }
        }
        return lowest;
    }

    private int bucket(long fingerprint) {
        return (int) fingerprint & (entries.length - BUCKET_LONGS);
    }
}
