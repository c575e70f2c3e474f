package cat.placa.castellers.reading;

import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import javax.xml.stream.XMLStreamException;

/** Reads an OpenDocument spreadsheet, in which one element can stand for a million equal rows or cells. */
final class OdsWorkbook extends Workbook {
    static final String CONTENT = "content.xml";

    private static final Set<String> NOT_SHOWN = Set.of("annotation", "frame");
    private static final Map<String, String> SPACING = Map.of("p", "\n", "line-break", "\n", "s", " ", "tab", " ");

    private final Archive archive;

    OdsWorkbook(Archive archive, long characterLimit) {
        super(characterLimit);
        this.archive = archive;
    }

    @Override
    Layout.Format format() {
        return Layout.Format.ODS;
    }

    @Override
    void read(Function<String, Predicate<Row>> readers) throws IOException, XMLStreamException {
        try (XmlCursor xml = archive.xml(CONTENT)) {
            while (xml.nextInside(0)) {
                if (xml.isAt("text") && xml.depth() == 3) {
                    throw ProblemCode.UNSUPPORTED_FORMAT.raise("ODT");
                }
                if (xml.isAt("table")) {
                    readRows(xml, readers.apply(Spelling.excerpt(xml.attribute("name"))));
                }
            }
        }
    }

    private void readRows(XmlCursor xml, Predicate<Row> wantsMore) throws XMLStreamException {
        int line = 1;
        for (int table = xml.depth(); xml.nextInside(table); ) {
            if (xml.isAt("table-row")) {
                int repeats = xml.number("number-rows-repeated", 1);
                Row row = new Row(line, cells(xml));
                // The second copy shows that the row is repeated, and any more would add nothing.
                if (!row.isBlank()
                        && !(wantsMore.test(row) && (repeats < 2 || wantsMore.test(new Row(line + 1, row.cells()))))) {
                    return;
                }
                line = Math.addExact(line, repeats);
            }
        }
    }

    private List<String> cells(XmlCursor xml) throws XMLStreamException {
        List<String> cells = new ArrayList<>();
        int column = 0;
        for (int row = xml.depth(); xml.nextInside(row); ) {
            int repeats = xml.number("number-columns-repeated", 1);
            // A number's value is exact, and its text is rounded and in the owner's language.
            String value = xml.attribute("value") + xml.attribute("boolean-value");
            String shown = xml.text(NOT_SHOWN, SPACING).strip();
            String text = value.isEmpty() ? shown : value;
            for (int copy = 0; copy < repeats && !text.isEmpty(); copy++) {
                put(cells, column + copy, text);
            }
            column = Math.addExact(column, repeats);
        }
        return cells;
    }
}
