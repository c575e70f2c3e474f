package cat.placa.chess.pgn;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Remembers decoded texts of a few bytes. A file repeats the same moves and tag names millions of times. */
final class ShortTexts {
    /** A text's bytes and its length fit in one {@code long}. */
    private static final int MAX_BYTES = 7;

    private static final int SLOT_BITS = 12;
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final long[] keys = new long[1 << SLOT_BITS];
    private final @Nullable String[] texts = new String[1 << SLOT_BITS];

    /** Gives the same as {@link TextInput#decode}. */
    String decode(byte[] bytes, int start, int end) {
        int length = end - start;
        if (length == 0 || length > MAX_BYTES || start + Long.BYTES > bytes.length) {
            return TextInput.decode(bytes, start, end);
        }
        long key = ((long) EIGHT_BYTES.get(bytes, start) << (Long.SIZE - Byte.SIZE * length)) | length;
        int slot = (Long.hashCode(key) * 0x9E37_79B9) >>> (Integer.SIZE - SLOT_BITS);
        String text = texts[slot];
        if (text == null || keys[slot] != key) {
            text = TextInput.decode(bytes, start, end);
            keys[slot] = key;
            texts[slot] = text;
        }
        return text;
    }
}
