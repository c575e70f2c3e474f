package cat.placa.castellers.rosterfile.rules.export;

import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Roster;
import cat.placa.castellers.rosterfile.rules.FormulaGuard;
import cat.placa.castellers.rosterfile.rules.text.Quoting;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

public enum Export {
    TEXT("txt", "text/plain;charset=UTF-8"),
    CSV("csv", "text/csv;charset=UTF-8"),
    XLSX("xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");

    private static final Pattern PLAIN_NAME = Pattern.compile("\\p{L}[\\p{L}\\d·'. -]*+");
    /** Inside a name, a word that starts with no letter could be taken for a date or for stray punctuation. */
    private static final Pattern CLUTTER = Pattern.compile(" \\P{L}");

    private static final Pattern PLAIN_POSITION = Pattern.compile("\\p{L}++");
    private static final int ROWS_IN_MEMORY = 1000;

    private final String extension;
    private final String mediaType;

    Export(String extension, String mediaType) {
        this.extension = extension;
        this.mediaType = mediaType;
    }

    public String extension() {
        return extension;
    }

    public String mediaType() {
        return mediaType;
    }

    public void write(Roster roster, OutputStream file) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(file, StandardCharsets.UTF_8));
        switch (this) {
            case TEXT -> writeText(roster.inOrder(), text);
            case CSV -> writeCsv(roster.inOrder(), text);
            case XLSX -> writeXlsx(roster.inOrder(), file);
        }
        text.flush();
    }

    /** A colon follows each name, so that on upload the file is not taken for a table and the name's end is certain. */
    private static void writeText(List<Person> people, Writer text) throws IOException {
        for (Person person : people) {
            String positions = person.positions().stream()
                    .map(position -> " "
                            + (PLAIN_POSITION.matcher(position).matches()
                                    ? Field.position(position)
                                    : Quoting.add(position)))
                    .collect(Collectors.joining(","));
            text.append(
                            PLAIN_NAME.matcher(person.name()).matches()
                                            && !CLUTTER.matcher(person.name()).find()
                                    ? Field.NAME.of(person)
                                    : Quoting.add(person.name()))
                    .append(':')
                    .append(positions)
                    .append('\n');
        }
    }

    private static void writeCsv(List<Person> people, Writer text) throws IOException {
        // Excel reads UTF-8 only after a BOM.
        text.write('\uFEFF');
        CsvWriter csv =
                CsvWriter.builder().quoteStrategy(QuoteStrategies.NON_EMPTY).build(text);
        List<Field> fields = Field.usedBy(people);
        csv.writeRecord(fields.stream().map(Field::header).toList());
        for (Person person : people) {
            csv.writeRecord(fields.stream()
                    .map(field -> FormulaGuard.add(field.of(person)))
                    .toList());
        }
        csv.flush();
    }

    private static void writeXlsx(List<Person> people, OutputStream file) throws IOException {
        Workbook workbook = new Workbook(file, "Placa", "1.0");
        Worksheet sheet = workbook.newWorksheet("Colla");
        List<Field> fields = Field.usedBy(people);
        for (int column = 0; column < fields.size(); column++) {
            sheet.inlineString(0, column, fields.get(column).header());
            sheet.style(0, column).bold().set();
            sheet.width(column, fields.get(column) == Field.POSITIONS ? 45 : 25);
        }
        int row = 1;
        for (Person person : people) {
            for (int column = 0; column < fields.size(); column++) {
                if (fields.get(column) == Field.HEIGHT) {
                    sheet.value(row, column, person.height());
                } else {
                    sheet.inlineString(row, column, xlsxText(fields.get(column).of(person)));
                }
            }
            if (++row % ROWS_IN_MEMORY == 0) {
                sheet.flush();
            }
        }
        workbook.finish();
    }

    /** In XLSX {@code _x0041_} means {@code A}, unless its underscore is escaped in the same way. */
    private static String xlsxText(String text) {
        return text.replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_");
    }
}
