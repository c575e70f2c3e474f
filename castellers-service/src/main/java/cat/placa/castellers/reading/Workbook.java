package cat.placa.castellers.reading;

import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.ProblemCode;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.xml.stream.XMLStreamException;

/** A spreadsheet file, read as a stream. */
abstract sealed class Workbook permits XlsxWorkbook, OdsWorkbook {
    private static final int MOST_COLUMNS = 16_384;
    private static final int LONGEST_ROW = 1 << 20;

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

    /** For each sheet's name, {@code readers} gives who takes its rows that are not blank, until it answers false. */
    abstract void read(Function<String, Predicate<Row>> readers) throws IOException, XMLStreamException;

    /** Shared and repeated cells count each time, since each time is work. */
    final void put(List<String> cells, int column, String text) {
        charactersBeforeRow = cells.isEmpty() ? characters : charactersBeforeRow;
        characters += text.length() + Math.max(1, column - cells.size());
        if (column >= MOST_COLUMNS
                || column < cells.size()
                || characters > characterLimit
                || characters - charactersBeforeRow > LONGEST_ROW) {
            throw ProblemCode.TOO_MUCH_DATA.raise();
        }
        cells.addAll(Collections.nCopies(column - cells.size(), ""));
        cells.add(text);
    }
}
