package cat.placa.castellers.roster;

import com.ibm.icu.text.CollationKey;
import com.ibm.icu.text.Collator;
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

    private record Keyed<T>(CollationKey key, T item) {
        int[] codePoints() {
            return key.getSourceString().codePoints().toArray();
        }
    }

    private CatalanOrder() {}

    /** For a list that is nearly in order already. It serves one thread. */
    public static Comparator<String> comparator() {
        Collator own = COLLATOR.cloneAsThawed();
        return Comparator.<String, String>comparing(word -> word, own::compare)
                .thenComparing(word -> word.codePoints().toArray(), Arrays::compare);
    }

    public static List<String> sorted(Collection<String> words) {
        return sorted(words, word -> word);
    }

    public static <T> List<T> sorted(Collection<T> items, Function<T, String> name) {
        // A frozen collator takes a lock for each word.
        Collator own = COLLATOR.cloneAsThawed();
        return items.stream()
                .map(item -> new Keyed<>(own.getCollationKey(name.apply(item)), item))
                .sorted(Comparator.<Keyed<T>, CollationKey>comparing(Keyed::key)
                        .thenComparing(Keyed::codePoints, Arrays::compare))
                .map(Keyed::item)
                .toList();
    }
}
