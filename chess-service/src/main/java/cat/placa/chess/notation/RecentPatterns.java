package cat.placa.chess.notation;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Remembers parsed moves. A file repeats the same few thousand, and parsing one is a string of branches that surprise. */
final class RecentPatterns {
    private record Entry(String text, @Nullable MovePattern pattern) {}

    private final @Nullable Entry[] entries;
    private final Function<String, @Nullable MovePattern> parser;

    /** @param size a power of two */
    RecentPatterns(int size, Function<String, @Nullable MovePattern> parser) {
        this.entries = new Entry[size];
        this.parser = parser;
    }

    @Nullable
    MovePattern of(String text) {
        int slot = ((text.hashCode() * 0x9E37_79B9) >>> 16) & (entries.length - 1);
        Entry entry = entries[slot];
        if (entry == null || !entry.text().equals(text)) {
            entry = new Entry(text, parser.apply(text));
            entries[slot] = entry;
        }
        return entry.pattern();
    }
}
