package cat.placa.castellers.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the sender of a file says of it, in place of the reader's guesses. Queued uploads store it as it is.
 *
 * @param delimiter one character, or empty for the text format
 * @param header the header's line, or 0 where there is none
 */
public record Overrides(
        @Nullable String encoding,
        @Nullable String delimiter,
        @Nullable String sheet,
        @Nullable Integer header,
        List<Column.Role> columns) {
    public static final Overrides NONE = new Overrides(null, null, null, null, List.of());
}
