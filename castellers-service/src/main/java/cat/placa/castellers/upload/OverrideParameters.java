package cat.placa.castellers.upload;

import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rosterfile.rules.shape.Column;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import cat.placa.castellers.rosterfile.rules.shape.Shape;
import cat.placa.http.parameter.Parameters;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.QueryParam;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The overrides of a preview or an upload, as query parameters. */
public class OverrideParameters {
    @RestQuery
    @Parameter(description = "Such as UTF-8 or windows-1252")
    @Nullable
    String encoding;

    @RestQuery
    @Parameter(description = "One character, tab, or none for the text format")
    @Nullable
    String delimiter;

    @RestQuery
    @Parameter(description = "A sheet's name, its number from 1, or all to join them")
    @Nullable
    String sheet;

    @QueryParam("header")
    @Min(0)
    @Parameter(description = "The header's line, or 0 where there is none")
    @Nullable
    Integer header;

    @RestQuery
    @Parameter(
            description =
                    "For each column, separated by commas: name, nickname, surname, positions, tick, height, left, active, injured, member-number or ignore")
    @Nullable
    String columns;

    @QueryParam("shape")
    @Parameter(description = "How the file arranges people and positions")
    @Nullable
    Shape shape;

    /** The same from an event's fields, each of which is null where it is missing. */
    public static Overrides overridesIn(Function<String, @Nullable String> fields) {
        OverrideParameters given = new OverrideParameters();
        given.encoding = fields.apply("encoding");
        given.delimiter = fields.apply("delimiter");
        given.sheet = fields.apply("sheet");
        given.columns = fields.apply("columns");
        String header = fields.apply("header");
        given.header = header == null ? null : Parameters.wholeNumber("header", header, 0, Integer.MAX_VALUE);
        String shape = fields.apply("shape");
        given.shape = shape == null ? null : Parameters.choice("shape", shape, Shape.class);
        return given.overrides();
    }

    public Overrides overrides() {
        return new Overrides(
                encoding == null ? null : charset(encoding),
                delimiter == null ? null : character(delimiter),
                sheet == null ? null : Spelling.excerpt(sheet),
                header,
                columns == null
                        ? List.of()
                        : Stream.of(columns.split(",", -1))
                                .map(role -> Parameters.choice("columns", role.strip(), Column.Role.class))
                                .toList(),
                shape);
    }

    private static String charset(String name) {
        try {
            return Charset.forName(name).name();
        } catch (IllegalArgumentException unknown) {
            throw Parameters.invalid("encoding", name, "an encoding such as UTF-8 or windows-1252");
        }
    }

    private static String character(String name) {
        if (!name.matches("tab|none|[\\t !$-/:-@\\[-`{-~]")) {
            throw Parameters.invalid("delimiter", name, "one punctuation mark (write ; as %3B), tab or none");
        }
        return name.replace("tab", "\t").replace("none", "");
    }
}
