package cat.placa.castellers.rosterfile.rules.shape;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sender's settings for reading a file, which replace the reader's guesses. Queued uploads store this record, so
 * keep the field names.
 *
 * @param delimiter one character, or empty for the text format
 * @param header the header's line, or 0 where there is none
 */
public record Overrides(
        @Nullable String encoding,
        @Nullable String delimiter,
        @Nullable String sheet,
        @Nullable Integer header,
        List<Column.Role> columns,
        @Nullable Shape shape) {
    public static final Overrides NONE = new Overrides(null, null, null, null, List.of());

    public Overrides(
            @Nullable String encoding,
            @Nullable String delimiter,
            @Nullable String sheet,
            @Nullable Integer header,
            List<Column.Role> columns) {
        this(encoding, delimiter, sheet, header, columns, null);
    }

    public boolean describesColumns() {
        return !columns.isEmpty() || (header != null && header > 0);
    }
}
