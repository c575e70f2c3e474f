package cat.placa.castellers.upload;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.roster.rules.reconciliation.Choices;
import cat.placa.http.parameter.Parameters;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import java.util.Collections;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** What the sender of a preview or an upload has decided, as query parameters. */
public class ChoiceParameters {
    private static final Pattern QUESTION = Pattern.compile("[a-z0-9]{1,20}");

    public enum HandEdits {
        KEEP,
        UNDO
    }

    @RestQuery
    @Parameter(description = "The ids of the questions whose answer is yes, separated by commas")
    @Nullable
    String yes;

    @RestQuery
    @Parameter(description = "The ids of those whose answer is no")
    @Nullable
    String no;

    @QueryParam("confirm")
    @DefaultValue("false")
    @Parameter(description = "Takes the cautious answer to every other question: a new person, and yes to the removal")
    boolean confirm;

    @QueryParam("edits")
    @DefaultValue("undo")
    @Parameter(description = "What becomes of edits made by hand that the file goes against")
    HandEdits edits = HandEdits.UNDO;

    /** The same from an event's fields, each of which is null where it is missing. */
    public static Choices choicesIn(Function<String, @Nullable String> fields) {
        ChoiceParameters given = new ChoiceParameters();
        given.yes = fields.apply("yes");
        given.no = fields.apply("no");
        given.confirm = Parameters.flag("confirm", requireNonNullElse(fields.apply("confirm"), "false"));
        given.edits = Parameters.choice("edits", requireNonNullElse(fields.apply("edits"), "undo"), HandEdits.class);
        return given.choices();
    }

    public Choices choices() {
        Choices choices = new Choices(ids("yes", yes), ids("no", no), confirm, edits == HandEdits.KEEP);
        if (!Collections.disjoint(choices.yes(), choices.no())) {
            throw Refusal.invalid(HttpErrorCode.INVALID_PARAMETER, "One question is in both 'yes' and 'no'.");
        }
        return choices;
    }

    private static SortedSet<String> ids(String name, @Nullable String list) {
        SortedSet<String> ids = new TreeSet<>();
        for (String id : list == null || list.isEmpty() ? new String[0] : list.split(",", -1)) {
            if (!QUESTION.matcher(id.strip()).matches()) {
                throw Parameters.invalid(
                        name, Spelling.excerpt(id), "the ids of a preview's questions, separated by commas");
            }
            ids.add(id.strip());
        }
        return ids;
    }
}
