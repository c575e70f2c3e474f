package cat.placa.castellers.rosterfile.rules;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.shape.Column;
import cat.placa.castellers.rosterfile.rules.shape.Shape;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Says in words how a file was read. */
public final class Explanation {
    private Explanation() {}

    public static String of(Layout layout, Locale language) {
        ResourceBundle words = FileProblem.words(language);
        Layout.Format format = layout.format();
        Shape shape = layout.shape();
        if (format == null || shape == null) {
            return words.getString("read.nothing");
        }
        String source = switch (format) {
            case TEXT -> words.getString("read.text");
            case JSON -> words.getString("read.json");
            case CSV -> words.getString("read.csv").formatted(layout.delimiter());
            case XLSX, ODS ->
                layout.sheets().contains(layout.sheet())
                        ? words.getString("read.sheet").formatted(layout.sheet())
                        : words.getString("read.sheets");
        };
        String sentence = source + " "
                + words.getString(
                        "read." + shape.name().toLowerCase(Locale.ROOT).replace('_', '-'));
        String names = headers(layout, column -> column.namesPeople() || column.role() == Column.Role.SURNAME);
        String positions = headers(layout, Column::givesPositions);
        return names.isEmpty() || positions.isEmpty()
                ? sentence
                : sentence + " " + words.getString("read.columns").formatted(names, positions);
    }

    private static String headers(Layout layout, Predicate<Column> wanted) {
        return Spelling.excerpt(layout.columns().stream()
                .filter(wanted)
                .map(Column::header)
                .filter(header -> !header.isEmpty())
                .collect(Collectors.joining(", ")));
    }
}
