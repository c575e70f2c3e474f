package cat.placa.castellers.reading;

import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.ProblemCode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.xml.stream.XMLStreamException;

/** A spreadsheet file, read as a stream. */
abstract sealed class Workbook permits XlsxWorkbook, OdsWorkbook {
    private static final int MAX_COLUMNS = 16_384;
    private static final int MAX_ROW_LENGTH = 1 << 20;

    private final long characterLimit;
    private long characters;
    private long charactersBeforeRow;

    Workbook(long characterLimit) {
        this.characterLimit = characterLimit;
    }

    static Workbook open(byte[] file, Limits limits) throws IOException, XMLStreamException {
        Archive archive = new Archive(file, limits.unzippedBytes());
        if (archive.has(XlsxWorkbook.INDEX)) {
            return new XlsxWorkbook(archive, limits.unzippedBytes());
        }
        if (archive.has(OdsWorkbook.CONTENT)) {
            return new OdsWorkbook(archive, limits.unzippedBytes());
        }
        throw ProblemCode.UNSUPPORTED_FORMAT.raise(archive.has("word/document.xml") ? "DOCX" : "ZIP");
    }

    abstract Layout.Format format();

    /** The names of the sheets whose tabs are hidden. It is complete once {@link #read} has gone through them. */
    Set<String> hiddenSheets() {
        return Set.of();
    }

    /**
     * Reads every sheet. {@code readers} maps a sheet's name to a callback, which receives the rows that are not blank
     * until it returns false.
     */
    abstract void read(Function<String, Predicate<Row>> readers) throws IOException, XMLStreamException;

    /** Adds a cell to a row. Shared and repeated text counts towards the limit at every use, since each use is work. */
    final void put(List<String> cells, int column, String text) {
        charactersBeforeRow = cells.isEmpty() ? characters : charactersBeforeRow;
        characters += text.length() + Math.max(1, column - cells.size());
        if (column >= MAX_COLUMNS
                || column < cells.size()
                || characters > characterLimit
                || characters - charactersBeforeRow > MAX_ROW_LENGTH) {
            throw ProblemCode.TOO_MUCH_DATA.raise();
        }
        cells.addAll(Collections.nCopies(column - cells.size(), ""));
        cells.add(text);
    }
}
