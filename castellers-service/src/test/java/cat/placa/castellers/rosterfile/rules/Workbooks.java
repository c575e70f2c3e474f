package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.rosterfile.rules.text.Row;
import cat.placa.castellers.rosterfile.rules.workbook.Workbook;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;

/** Builds workbooks from their XML, so that a test can write what no library would. */
final class Workbooks {
    private Workbooks() {}

    static List<Row> rowsOf(byte[] file) throws IOException, XMLStreamException {
        List<Row> rows = new ArrayList<>();
        Workbook.open(file, Samples.LIMITS).read(sheet -> rows::add);
        return rows;
    }

    static List<String> cellsOf(byte[] file) throws IOException, XMLStreamException {
        return rowsOf(file).stream().flatMap(row -> row.cells().stream()).toList();
    }

    static String row(String... cells) {
        return Stream.of(cells)
                .map(cell -> "<table-cell><p>" + cell + "</p></table-cell>")
                .collect(Collectors.joining("", "<table-row>", "</table-row>"));
    }

    static String sheet(String name, String rows) {
        return "<table name='" + name + "'>" + rows + "</table>";
    }

    static byte[] ods(String sheets) throws IOException {
        return zip("content.xml", "<document><body><spreadsheet>" + sheets + "</spreadsheet></body></document>");
    }

    static byte[] zip(String name, String content) throws IOException {
        return zip(Map.of(name, content));
    }

    static byte[] zip(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return file.toByteArray();
    }
}
