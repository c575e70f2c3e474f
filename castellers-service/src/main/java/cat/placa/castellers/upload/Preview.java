package cat.placa.castellers.upload;

import cat.placa.castellers.roster.rules.Difference;
import cat.placa.castellers.roster.rules.PositionDictionary;
import cat.placa.castellers.roster.rules.Roster;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Stake;
import cat.placa.castellers.roster.rules.reconciliation.Question;
import cat.placa.castellers.roster.rules.reconciliation.Reconciliation;
import cat.placa.castellers.rosterfile.rules.Explanation;
import cat.placa.castellers.rosterfile.rules.Layout;
import cat.placa.castellers.rosterfile.rules.ReadResult;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What an upload of a file would do. */
public record Preview(
        @Schema(description = "False where an upload would be rejected, also for an open question")
        boolean valid,

        @Schema(description = "The version that the file was set against; send it as the upload's If-Match")
        int version,

        Layout layout,

        @Schema(description = "How the file was read, in Catalan or English, as Accept-Language prefers")
        String explanation,

        int people,
        Map<String, List<String>> positions,
        List<ProblemView> problems,

        @Schema(description = "Null where the file cannot be read. A new person has no id") @Nullable
        Difference changes,

        @Schema(description = "Those that are still open") List<QuestionView> questions,
        List<LossView> losses) {

    @Schema(name = "Question")
    public record QuestionView(
            String id,
            QuestionKind kind,
            @Nullable Integer line,

            @Schema(description = "As the file has it") @Nullable
            String name,

            @Nullable Candidate person,
            String message) {

        static QuestionView of(Question question, Locale language) {
            Question.Doubt doubt = question.doubt();
            String message = question.problem().message(language);
            if (doubt == null) {
                return new QuestionView(question.id(), QuestionKind.REMOVAL, null, null, null, message);
            }
            RosterEntry known = doubt.known();
            Candidate candidate =
                    new Candidate(known.id(), known.name(), known.person().memberNumber(), doubt.inRoster());
            return new QuestionView(
                    question.id(),
                    QuestionKind.SAME_PERSON,
                    doubt.row().line(),
                    doubt.row().name(),
                    candidate,
                    message);
        }
    }

    public enum QuestionKind {
        SAME_PERSON,
        REMOVAL
    }

    /** The person whom a row may be. */
    public record Candidate(UUID id, String name, @Nullable String memberNumber, boolean inRoster) {}

    @Schema(name = "Loss", description = "Someone who would leave the roster, and what they have")
    public record LossView(UUID person, String name, boolean link, boolean attendance, boolean place, boolean edits) {
        static LossView of(Reconciliation.Loss loss) {
            Stake stake = loss.stake();
            return new LossView(
                    loss.member().id(),
                    loss.member().name(),
                    stake.link(),
                    stake.attendance(),
                    stake.place(),
                    stake.edits());
        }
    }

    static Preview ofUnreadable(ReadResult file, int version, Locale language) {
        return new Preview(
                false,
                version,
                file.layout(),
                Explanation.of(file.layout(), language),
                0,
                Map.of(),
                ProblemView.allOf(file.problems(), language),
                null,
                List.of(),
                List.of());
    }

    static Preview of(Layout layout, int version, Roster before, Reconciliation outcome, Locale language) {
        Roster after = RosterEntry.rosterOf(outcome.roster());
        return new Preview(
                !outcome.isRejected(),
                version,
                layout,
                Explanation.of(layout, language),
                after.people().size(),
                PositionDictionary.of(after).asMap(),
                ProblemView.allOf(outcome.problems(), language),
                Difference.between(before, after),
                outcome.questions().stream()
                        .map(question -> QuestionView.of(question, language))
                        .toList(),
                outcome.losses().stream().map(LossView::of).toList());
    }
}
