package cat.placa.castellers.roster.rules.reconciliation;

import java.util.SortedSet;
import java.util.TreeSet;

/**
 * What the sender of a file has decided. Queued uploads store this record, so keep the field names.
 *
 * @param yes ids of questions, as is {@code no}
 * @param confirm takes the cautious answer to every other question
 */
public record Choices(SortedSet<String> yes, SortedSet<String> no, boolean confirm, boolean keepEdits) {
    public static final Choices NONE = new Choices(new TreeSet<>(), new TreeSet<>(), false, false);
}
