package cat.placa.castellers.gathering.lineup;

import cat.placa.access.idempotency.Idempotent;
import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.CollaLocks;
import cat.placa.castellers.colla.IfMatch;
import cat.placa.castellers.gathering.OpenGathering;
import cat.placa.castellers.gathering.rules.Blueprint;
import cat.placa.castellers.gathering.rules.Redrafting;
import cat.placa.castellers.gathering.rules.Result;
import cat.placa.castellers.gathering.rules.SavedLineup;
import cat.placa.castellers.planning.HeightRulesView;
import cat.placa.castellers.planning.Plans;
import cat.placa.castellers.planning.TemplateRow;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Changes the castells of a gathering. What is stored for a repeat holds no names, so that an erasure can leave it alone:
 * an answer that shows a line-up reads it afterwards.
 */
@ApplicationScoped
public class LineupChanges {
    public record NewLineup(
            @Schema(examples = "4d7") String castell,
            Plans.@Nullable Pinya pinya,
            @Nullable Boolean nucleus,
            @Nullable HeightRulesView heightRules) {}

    public record NewResult(Result result) {}

    public record Publication(boolean published) {}

    @Schema(name = "Turn")
    public record NewOrder(
            @Schema(description = "From 1; the others move up or down", examples = "1")
            int order) {}

    private final CollaLocks locks;
    private final Lineups lineups;
    private final Limits limits;
    private final int maxCastells;

    LineupChanges(CollaLocks locks, Lineups lineups, Limits limits, Settings settings) {
        this.locks = locks;
        this.lineups = lineups;
        this.limits = limits;
        this.maxCastells = settings.maxCastellsPerGathering();
    }

    LineupView add(UUID id, UUID gathering, NewLineup request) {
        return lineups.read(id, gathering, draft(id, gathering, request), /* forDisplay= */ false);
    }

    LineupView edit(UUID id, UUID gathering, UUID lineup, IfMatch seen, LineupEdit edit) {
        apply(id, gathering, lineup, seen, edit);
        return lineups.read(id, gathering, lineup, /* forDisplay= */ false);
    }

    @Idempotent
    UUID draft(UUID id, UUID gathering, @Idempotent.Body NewLineup request) {
        OpenGathering open = open(id, gathering);
        Blueprint blueprint = new Blueprint(
                TemplateRow.catalogueOf(open.colla()).named(request.castell()),
                Plans.extentOf(request.pinya(), request.nucleus()),
                HeightRulesView.validated(request.heightRules(), limits));
        int turn = (int) LineupRow.count("gatheringId", gathering) + 1;
        if (turn > maxCastells) {
            throw Refusal.conflict(
                    ErrorCode.TOO_MANY_CASTELLS, "A gathering has at most %d castells.".formatted(maxCastells));
        }
        Optional<LineupRow> last = LineupRow.last(blueprint.template().castell(), open.row());
        SavedLineup earlier = new SavedLineup(
                blueprint,
                open.synonyms(),
                open.turnout(last.stream().toList()),
                last.map(LineupRow::placements).orElse(Map.of()));
        open.row().announceChange();
        return LineupRow.create(open.row(), blueprint, turn, new Redrafting(earlier).nextAttempt()).id;
    }

    @Idempotent
    void apply(UUID id, UUID gathering, UUID lineup, IfMatch seen, @Idempotent.Body LineupEdit edit) {
        OpenGathering open = open(id, gathering);
        LineupRow row = open.lineupRow(lineup);
        seen.require(row.revision);
        row.store(edit.applyTo(open.lineup(row)));
        if (row.published) {
            open.row().announceToAll();
        } else {
            open.row().announceChange();
        }
    }

    @Idempotent
    LineupSummary setResult(UUID id, UUID gathering, UUID lineup, @Idempotent.Body NewResult request) {
        return change(open(id, gathering), lineup, row -> row.result = request.result());
    }

    @Idempotent
    LineupSummary clearResult(UUID id, UUID gathering, UUID lineup) {
        return change(open(id, gathering), lineup, row -> row.result = null);
    }

    @Idempotent
    LineupSummary publish(UUID id, UUID gathering, UUID lineup, @Idempotent.Body Publication request) {
        return change(open(id, gathering), lineup, row -> row.published = request.published());
    }

    @Idempotent
    LineupSummary reorder(UUID id, UUID gathering, UUID lineup, @Idempotent.Body NewOrder request) {
        OpenGathering open = open(id, gathering);
        return change(open, lineup, row -> {
            List<LineupRow> rows = new ArrayList<>(LineupRow.allOf(open.row()));
            if (request.order() < 1 || request.order() > rows.size()) {
                throw Refusal.invalid(
                        HttpErrorCode.INVALID_FIELD, "'order' must be from 1 to %d.".formatted(rows.size()));
            }
            rows.remove(row);
            rows.add(request.order() - 1, row);
            IntStream.range(0, rows.size()).forEach(index -> rows.get(index).turn = index + 1);
        });
    }

    @Idempotent
    void delete(UUID id, UUID gathering, UUID lineup, IfMatch seen) {
        OpenGathering open = open(id, gathering);
        LineupRow row = open.lineupRow(lineup);
        seen.require(row.revision);
        row.delete();
        LineupRow.update("turn = turn - 1 where gatheringId = ?1 and turn > ?2", gathering, row.turn);
        open.row().announceToAll();
    }

    private OpenGathering open(UUID id, UUID gathering) {
        return OpenGathering.toChange(locks.shared(id), gathering);
    }

    private static LineupSummary change(OpenGathering open, UUID lineup, Consumer<LineupRow> change) {
        LineupRow row = open.lineupRow(lineup);
        change.accept(row);
        open.row().announceToAll();
        return LineupSummary.forTeam(row, open.lineup(row));
    }
}
