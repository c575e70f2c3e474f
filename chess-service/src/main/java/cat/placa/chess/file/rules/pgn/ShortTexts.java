package cat.placa.chess.file.rules.pgn;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers what texts of a few bytes mean. A file repeats the same moves and tag names millions of times. */
final class ShortTexts<T> {
    /** A text's bytes and its length fit in one {@code long}. */
    private static final int MAX_BYTES = 7;

    private static final int SLOT_BITS = 13;
    private static final VarHandle EIGHT_BYTES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final Function<String, T> meaning;
    private final long[] keys = new long[1 << SLOT_BITS];
    private final List<@Nullable T> meanings = new ArrayList<>(Collections.nCopies(keys.length, null));

    ShortTexts(Function<String, T> meaning) {
        this.meaning = meaning;
    }

    T read(byte[] bytes, int start, int end) {
        int length = end - start;
        if (length == 0 || length > MAX_BYTES || start + Long.BYTES > bytes.length) {
            return meaning.apply(TextInput.decode(bytes, start, end));
        }
        long key = ((long) EIGHT_BYTES.get(bytes, start) << (Long.SIZE - Byte.SIZE * length)) | length;
        int slot = (Long.hashCode(key) * 0x9E37_79B9) >>> (Integer.SIZE - SLOT_BITS);
        T known = meanings.get(slot);
        if (known == null || keys[slot] != key) {
            known = meaning.apply(TextInput.decode(bytes, start, end));
            keys[slot] = key;
            meanings.set(slot, known);
        }
        return known;
    }
}
