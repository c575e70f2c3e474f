package cat.placa.castellers.reading;

import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Roster;
import cat.placa.castellers.roster.RosterException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;

/** Reads a roster file. The format is told from the content. */
public final class RosterReader {
    private final Overrides overrides;
    private final Limits limits;
    private final ProblemLog problems;
    private final RosterBuilder people;
    private Layout layout = Layout.UNKNOWN;

    private RosterReader(Overrides overrides, Limits limits) {
        this.overrides = overrides;
        this.limits = limits;
        this.problems = new ProblemLog(limits.problems());
        this.people = new RosterBuilder(limits, problems);
    }

    /** lacolla: reads a colla's file. {@link ReadResult#dictionary} is its position dictionary. */
    public static ReadResult read(byte[] file, Overrides overrides, Limits limits) {
        return new RosterReader(overrides, limits).read(file);
    }

    private ReadResult read(byte[] file) {
        try {
            if (file.length > limits.fileBytes()) {
                throw ProblemCode.FILE_TOO_LARGE.raise(limits.fileBytes());
            }
            if (Archive.holds(file)) {
                readWorkbook(file);
            } else {
                readText(file);
            }
        } catch (RosterException e) {
            problems.add(e.problem());
        }
        Roster roster = people.build();
        return new ReadResult(problems.hasErrors() ? Roster.EMPTY : roster, problems.listed(), layout);
    }

    private void readText(byte[] file) {
        UnsupportedFormats.refuse(file);
        String encoding = overrides.encoding();
        Decoding decoded =
                encoding == null ? Decoding.of(file, problems) : Decoding.as(Charset.forName(encoding), file);
        Optional<DelimitedText> table = tableIn(decoded.text());
        layout = Layout.ofText(
                decoded.charset(), table.map(DelimitedText::delimiter).orElse(null));
        table.ifPresentOrElse(
                rows -> rows.read(tableRoster(rows.opening(), true)::add),
                () -> new TextRoster(people, problems).read(decoded.text()));
    }

    private Optional<DelimitedText> tableIn(String text) {
        String delimiter = overrides.delimiter();
        if (delimiter == null) {
            boolean describesTable =
                    !overrides.columns().isEmpty() || Objects.requireNonNullElse(overrides.header(), 0) > 0;
            return describesTable ? DelimitedText.assume(text) : DelimitedText.recognise(text);
        }
        return delimiter.isEmpty() ? Optional.empty() : Optional.of(new DelimitedText(text, delimiter.charAt(0)));
    }

    private void readWorkbook(byte[] file) {
        try {
            Workbook workbook = Workbook.open(file, limits);
            Sheets sheets = new Sheets(workbook);
            layout = Layout.ofWorkbook(workbook.format(), sheets.names(), null);
            String chosen = sheets.choose(overrides.sheet());
            layout = Layout.ofWorkbook(workbook.format(), sheets.names(), chosen);
            if (sheets.names().size() > 1 && overrides.sheet() == null) {
                problems.add(
                        ProblemCode.OTHER_SHEETS,
                        null,
                        chosen,
                        sheets.names().stream()
                                .filter(name -> !name.equals(chosen))
                                .collect(Collectors.joining(", ")));
            }
            TableRoster roster = tableRoster(sheets.opening(chosen), false);
            workbook.read(name -> row -> name.equals(chosen) && roster.add(row));
        } catch (IOException
                | XMLStreamException
                | IllegalArgumentException
                | IndexOutOfBoundsException
                | ArithmeticException damaged) {
            throw ProblemCode.UNREADABLE_FILE.raise();
        }
    }

    private TableRoster tableRoster(List<Row> opening, boolean cellsCanShift) {
        Header header = Header.of(opening, overrides);
        layout = layout.with(header);
        return new TableRoster(header, overrides, cellsCanShift, people, problems);
    }
}
