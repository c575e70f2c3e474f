package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.rosterfile.rules.shape.Column;
import cat.placa.castellers.rosterfile.rules.shape.Header;
import cat.placa.castellers.rosterfile.rules.shape.Shape;
import java.nio.charset.Charset;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a file was read. Whatever its format does not have, or the reading did not reach, is null or empty. */
public record Layout(
        @Nullable Format format,
        @Nullable String encoding,
        @Nullable String delimiter,
        List<String> sheets,
        @Nullable String sheet,
        @Nullable Integer headerLine,
        List<Column> columns,
        @Nullable Shape shape) {

    public static final Layout UNKNOWN = new Layout(null, null, null, List.of(), null, null, List.of(), null);

    public enum Format {
        TEXT,
        CSV,
        XLSX,
        ODS,
        JSON
    }

    static Layout ofText(Charset encoding, @Nullable Character delimiter) {
        return new Layout(
                delimiter == null ? Format.TEXT : Format.CSV,
                encoding.name(),
                delimiter == null ? null : delimiter.toString().replace("\t", "tab"),
                List.of(),
                null,
                null,
                List.of(),
                null);
    }

    static Layout ofWorkbook(Format format, List<String> sheets, @Nullable String sheet) {
        return new Layout(format, null, null, sheets, sheet, null, List.of(), null);
    }

    static Layout ofJson(Charset encoding) {
        return new Layout(Format.JSON, encoding.name(), null, List.of(), null, null, List.of(), null);
    }

    Layout with(Shape found, Header header) {
        return new Layout(
                format,
                encoding,
                delimiter,
                sheets,
                sheet,
                header.isAbsent() ? null : header.line(),
                header.columns(),
                found);
    }
}
