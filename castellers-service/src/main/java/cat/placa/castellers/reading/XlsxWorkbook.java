package cat.placa.castellers.reading;

import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Reads XLSX without a library, because the libraries hold a file's shared strings in memory with no limit. */
final class XlsxWorkbook extends Workbook {
    static final String INDEX = "xl/workbook.xml";

    private static final long STRING_MEMORY = 64 << 20;
    private static final int STRING_OVERHEAD = 48;
    private static final int MAX_PARTS = 1000;
    private static final Set<String> NOT_SHOWN = Set.of("rPh", "f");
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private final Archive archive;
    private final Map<String, String> sheetParts = new LinkedHashMap<>();
    private final List<String> sharedStrings = new ArrayList<>();

    XlsxWorkbook(Archive archive, long characterLimit) throws IOException, XMLStreamException {
        super(characterLimit);
        this.archive = archive;
        Map<String, String> parts = parts();
        try (XmlCursor xml = archive.xml(INDEX)) {
            while (xml.nextInside(0) && sheetParts.size() < MAX_PARTS) {
                if (xml.isAt("sheet")
                        && !xml.attribute("state").toLowerCase(Locale.ROOT).contains("hidden")) {
                    sheetParts.put(
                            Spelling.excerpt(xml.attribute("name")), parts.getOrDefault(xml.attribute("id"), ""));
                }
            }
        }
        if (parts.containsKey("sharedStrings")) {
            readSharedStrings(parts.get("sharedStrings"));
        }
    }

    @Override
    Layout.Format format() {
        return Layout.Format.XLSX;
    }

    @Override
    void read(Function<String, Predicate<Row>> readers) throws IOException, XMLStreamException {
        if (Set.copyOf(sheetParts.values()).size() < sheetParts.size()) {
            throw new IOException("Sheets share a part");
        }
        for (Map.Entry<String, String> sheet : sheetParts.entrySet()) {
            try (XmlCursor xml = archive.xml(sheet.getValue())) {
                readRows(xml, readers.apply(sheet.getKey()));
            }
        }
    }

    private void readRows(XmlCursor xml, Predicate<Row> wantsMore) throws XMLStreamException {
        int line = 0;
        while (xml.nextInside(0)) {
            if (xml.isAt("row")) {
                line = xml.number("r", line + 1);
                Row row = new Row(line, cells(xml));
                if (!row.isBlank() && !wantsMore.test(row)) {
                    return;
                }
            }
        }
    }

    private List<String> cells(XmlCursor xml) throws XMLStreamException {
        List<String> cells = new ArrayList<>();
        int column = -1;
        for (int row = xml.depth(); xml.nextInside(row); ) {
            if (xml.isAt("c")) {
                column = xml.attribute("r").isEmpty() ? column + 1 : columnOf(xml.attribute("r"));
                boolean isShared = xml.attribute("t").equals("s");
                String value = text(xml);
                if (!value.isBlank()) {
                    put(cells, column, isShared ? sharedStrings.get(Integer.parseInt(value.strip())) : value);
                }
            }
        }
        return cells;
    }

    /** Returns the column, counted from 0, of a reference such as {@code AB12}. */
    private static int columnOf(String reference) {
        return reference
                        .chars()
                        .limit(4)
                        .takeWhile(Character::isLetter)
                        .reduce(0, (column, letter) -> column * 26 + letter - 'A' + 1)
                - 1;
    }

    /** Maps each relationship id to its path in the zip. The shared strings are under the key "sharedStrings". */
    private Map<String, String> parts() throws IOException, XMLStreamException {
        Map<String, String> parts = new HashMap<>();
        try (XmlCursor xml = archive.xml("xl/_rels/workbook.xml.rels")) {
            while (xml.nextInside(0) && parts.size() < MAX_PARTS) {
                String target = Spelling.excerpt(xml.attribute("Target"));
                String key = xml.attribute("Type").endsWith("/sharedStrings")
                        ? "sharedStrings"
                        : Spelling.excerpt(xml.attribute("Id"));
                parts.put(key, target.startsWith("/") ? target.substring(1) : "xl/" + target);
            }
        }
        return parts;
    }

    private void readSharedStrings(String part) throws IOException, XMLStreamException {
        long memory = 0;
        try (XmlCursor xml = archive.xml(part)) {
            while (xml.nextInside(0)) {
                if (xml.isAt("si")) {
                    String text = text(xml);
                    sharedStrings.add(text);
                    memory += STRING_OVERHEAD + 2L * text.length();
                }
                if (memory > STRING_MEMORY) {
                    throw ProblemCode.TOO_MUCH_DATA.raise();
                }
            }
        }
    }

    private static String text(XmlCursor xml) throws XMLStreamException {
        String text = xml.text(NOT_SHOWN, Map.of());
        return text.contains("_x")
                ? ESCAPE.matcher(text)
                        .replaceAll(code ->
                                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                : text;
    }
}
