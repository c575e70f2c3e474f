package cat.placa.castellers.roster.rules;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RawCollationKey;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Alphabetical order as a Catalan dictionary has it. The JDK's collator misplaces {@code l·l}. */
public final class CatalanOrder {
    private static final Collator COLLATOR =
            Collator.getInstance(new ULocale("ca")).freeze();

    private record Keyed<T>(RawCollationKey key, String word, T item) implements Comparable<Keyed<T>> {
        @Override
        public int compareTo(Keyed<T> other) {
            int order = Arrays.compareUnsigned(key.bytes, 0, key.size, other.key.bytes, 0, other.key.size);
            return order == 0 ? byCodePoint(word, other.word) : order;
        }
    }

    private CatalanOrder() {}

    /** For a list that is nearly in order already. It serves one thread. */
    public static Comparator<String> comparator() {
        Collator own = COLLATOR.cloneAsThawed();
        return Comparator.<String, String>comparing(word -> word, own::compare)
                .thenComparing(CatalanOrder::byCodePoint);
    }

    public static List<String> sorted(Collection<String> words) {
        return sorted(words, word -> word);
    }

    public static <T> List<T> sorted(Collection<T> items, Function<T, String> name) {
        // A frozen collator takes a lock for each word.
        Collator own = COLLATOR.cloneAsThawed();
        return items.stream()
                .map(item -> new Keyed<>(own.getRawCollationKey(name.apply(item), null), name.apply(item), item))
                .sorted()
                .map(Keyed::item)
                .toList();
    }

    private static int byCodePoint(String one, String other) {
        return Arrays.compare(one.codePoints().toArray(), other.codePoints().toArray());
    }
}
