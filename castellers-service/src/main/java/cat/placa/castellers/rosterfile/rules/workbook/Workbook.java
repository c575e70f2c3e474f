package cat.placa.castellers.rosterfile.rules.workbook;

import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.castellers.rosterfile.rules.text.Row;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.xml.stream.XMLStreamException;

/**
 * A spreadsheet file, read as a stream. No library does the reading, because a small file can make each of them run out
 * of memory. An error cell reads as its text, such as {@code #N/A}, and a date as {@code 2015-03-12}.
 */
public sealed interface Workbook permits XlsxWorkbook, OdsWorkbook {
    static boolean isZip(byte[] file) {
        return Archive.holds(file);
    }

    static Workbook open(byte[] file, Limits limits) throws IOException, XMLStreamException {
        Archive archive = new Archive(file, limits.unzippedBytes());
        CellBudget budget = new CellBudget(limits.unzippedBytes());
        Optional<String> index = XlsxWorkbook.indexIn(archive);
        if (index.isPresent()) {
            return new XlsxWorkbook(archive, index.get(), budget);
        }
        if (archive.has(OdsWorkbook.CONTENT)) {
            return new OdsWorkbook(archive, budget);
        }
        throw ProblemCode.UNSUPPORTED_FORMAT.raise(archive.has("word/document.xml") ? "DOCX" : "ZIP");
    }

    default boolean isOpenDocument() {
        return this instanceof OdsWorkbook;
    }

    /** The names of the sheets whose tabs are hidden. It is complete once {@link #read} has gone through them. */
    Set<String> hiddenSheets();

    /**
     * Reads every sheet, hidden or not. {@code readers} maps a sheet's name to a callback, which receives the rows that
     * have text of their own until it returns false.
     */
    void read(Function<String, Predicate<Row>> readers) throws IOException, XMLStreamException;
}
