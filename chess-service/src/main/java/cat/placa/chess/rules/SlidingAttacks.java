package cat.placa.chess.rules;

import java.util.List;

/**
 * Rook and bishop attacks in one lookup, by magic bitboards: multiplying the pieces in the way by a square's factor
 * gathers them into an index. The factors came from a random search; any that never confuses two answers would do.
 */
final class SlidingAttacks {
    private static final int ROOK_BITS = 12;
    private static final int BISHOP_BITS = 9;

    private static final long[] ROOK_FACTORS = {
        0x1680008820104000L,
        0x0054022000400022L,
        0x0020080400201000L,
        0x2220020020052400L,
        0x4180080004C00201L,
        0x0840020001810040L,
        0x8082820004800100L,
        0x0280124100002980L,
        0x401001020C100804L,
        0x0440600010480020L,
        0x04E9020502200008L,
        0x0000100006021110L,
        0x21000C2024810220L,
        0x420020009C200100L,
        0x0282082040914200L,
        0x00220801000C0080L,
        0x200012C000280040L,
        0x0051060044841019L,
        0x4084002800080081L,
        0x2561020010401408L,
        0x03804A8004004800L,
        0x01282008008A8008L,
        0x000929119A100042L,
        0x2081002980040444L,
        0x900110A460008000L,
        0x0010080818010E41L,
        0x0200281860000804L,
        0xE800042004800200L,
        0x0000520028000408L,
        0x0280200440010002L,
        0x0010902010100053L,
        0x0000A01005000208L,
        0x0820200010900420L,
        0x0DB6083000400012L,
        0x00804820008A0804L,
        0x008C000288080600L,
        0x90018C1600080904L,
        0x0048420281000460L,
        0x0083402004081040L,
        0x1005000080440204L,
        0x004A208004860800L,
        0x0880400800081080L,
        0x0008260014820008L,
        0xA000C002200C0084L,
        0x901220210C420005L,
        0x0020008601002011L,
        0x90D0104400881804L,
        0x80810480A4044001L,
        0x00011040062000C0L,
        0x0030600800400009L,
        0x40000A8800400440L,
        0x400002040C001010L,
        0x0008008106024008L,
        0x1000009001041A00L,
        0x8000488102000808L,
        0x0021012000810040L,
        0x00010020D08004C1L,
        0x8091301100088206L,
        0x002000260810C021L,
        0x0202080444100802L,
        0x00080B2012000206L,
        0x8044C004008A0801L,
        0x000208020040B014L,
        0xA219204900648402L
    };
    private static final long[] BISHOP_FACTORS = {
        0x0140006024001080L,
        0x01021000D0088180L,
        0x0004202820280098L,
        0x2006804050000001L,
        0x481054200300080AL,
        0x0008A20109200128L,
        0x0001F11004810802L,
        0x0011428030844008L,
        0x8002580060818040L,
        0x0200200504084088L,
        0x484002006400E000L,
        0x0090002083000080L,
        0x432E904500900010L,
        0x0510001440258002L,
        0x0020002200104080L,
        0x0010004208028024L,
        0x8011802022020510L,
        0x00024210908080C0L,
        0x0010080240401160L,
        0x0009410026004120L,
        0x6040900804049100L,
        0x010D000021210040L,
        0x0000090004028081L,
        0x118010000A800860L,
        0x0020050000832C40L,
        0x048048A001120100L,
        0x0000300908885200L,
        0x0000948008020040L,
        0x000104000200210AL,
        0x9000421041041002L,
        0x4900808021028C00L,
        0x0028A00400402400L,
        0x0004812148A0080AL,
        0x80001060080A4812L,
        0x0022003004020080L,
        0x8400020080080080L,
        0x4104048C00020102L,
        0x00004418A0002080L,
        0x02014A0108100982L,
        0x0001148201010090L,
        0x1010908220C10084L,
        0x0001001040208206L,
        0x8008510041084020L,
        0xC0A0058200814801L,
        0x4112085380400088L,
        0x01005423C0300020L,
        0x0011284142206099L,
        0x1808020124030020L,
        0x1191141820012000L,
        0x0384410641814121L,
        0x4880041010108113L,
        0x0401002002020800L,
        0x0040000080240102L,
        0xA00640080C810000L,
        0x0104088208402044L,
        0x0020540800201804L,
        0x0002000414040188L,
        0x00120E0214110040L,
        0x0181040002021100L,
        0x0000404018201884L,
        0x80C0064040012020L,
        0x0000026002020204L,
        0x80000204D0812104L,
        0x001101220400200AL
    };

    private static final long[] ROOK_BLOCKERS = possibleBlockers(Rays.STRAIGHT);
    private static final long[] BISHOP_BLOCKERS = possibleBlockers(Rays.DIAGONAL);
    private static final long[] ROOK_TABLE = table(Rays.STRAIGHT, ROOK_BLOCKERS, ROOK_FACTORS, ROOK_BITS);
    private static final long[] BISHOP_TABLE = table(Rays.DIAGONAL, BISHOP_BLOCKERS, BISHOP_FACTORS, BISHOP_BITS);

    private SlidingAttacks() {}

    static long rook(int square, long occupied) {
        return ROOK_TABLE[index(square, occupied & ROOK_BLOCKERS[square], ROOK_FACTORS[square], ROOK_BITS)];
    }

    static long bishop(int square, long occupied) {
        return BISHOP_TABLE[index(square, occupied & BISHOP_BLOCKERS[square], BISHOP_FACTORS[square], BISHOP_BITS)];
    }

    private static int index(int square, long blockers, long factor, int bits) {
        return (square << bits) | (int) ((blockers * factor) >>> (64 - bits));
    }

    /** A piece on the last square of a ray hides nothing, so those squares are left out. */
    private static long[] possibleBlockers(List<Rays.Step> steps) {
        long[] blockers = new long[64];
        for (int square = 0; square < 64; square++) {
            long endRanks = (Bitboards.RANK_1 | Bitboards.RANK_8) & ~(Bitboards.RANK_1 << (square / 8 * 8));
            long endFiles = (Bitboards.FILE_A | Bitboards.FILE_H) & ~(Bitboards.FILE_A << (square % 8));
            blockers[square] = Rays.from(square, 0, steps) & ~endRanks & ~endFiles;
        }
        return blockers;
    }

    private static long[] table(List<Rays.Step> steps, long[] blockers, long[] factors, int bits) {
        long[] table = new long[64 << bits];
        for (int square = 0; square < 64; square++) {
            long subset = 0;
            do {
                table[index(square, subset, factors[square], bits)] = Rays.from(square, subset, steps);
                subset = (subset - blockers[square]) & blockers[square];
            } while (subset != 0);
        }
        return table;
    }
}
