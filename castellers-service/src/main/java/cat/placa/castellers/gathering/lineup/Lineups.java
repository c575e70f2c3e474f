package cat.placa.castellers.gathering.lineup;

import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.gathering.OpenGathering;
import cat.placa.castellers.gathering.ShownNames;
import cat.placa.castellers.gathering.rules.Move;
import cat.placa.castellers.gathering.rules.SavedLineup;
import cat.placa.castellers.gathering.rules.Turnout;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reads the castells of a gathering, for the team or for a display. */
@ApplicationScoped
@Transactional
public class Lineups {
    @Schema(name = "Move")
    public record MoveView(
            UUID person,
            String name,
            @Nullable PlaceView from,
            @Nullable PlaceView to) {
        static MoveView of(Move move, ShownNames names) {
            return new MoveView(
                    move.who().id(),
                    names.of(move.who().id()),
                    move.from() == null ? null : PlaceView.of(move.from()),
                    move.to() == null ? null : PlaceView.of(move.to()));
        }
    }

    public record RepairOffer(
            int revision,
            List<MoveView> moves,

            @Schema(description = "How many places that the castell needs would still be empty")
            int vacant) {}

    List<LineupSummary> list(UUID id, UUID gathering, boolean forDisplay) {
        OpenGathering open = OpenGathering.toRead(CollaRows.read(id), gathering);
        List<LineupRow> rows = LineupRow.allOf(open.row());
        if (forDisplay) {
            return rows.stream()
                    .filter(row -> row.published)
                    .map(LineupSummary::forDisplay)
                    .toList();
        }
        Turnout turnout = open.turnout(rows);
        return rows.stream()
                .map(row -> LineupSummary.forTeam(row, open.lineup(row, turnout)))
                .toList();
    }

    LineupView read(UUID id, UUID gathering, UUID lineup, boolean forDisplay) {
        OpenGathering open = OpenGathering.toRead(CollaRows.read(id), gathering);
        LineupRow row = open.lineupRow(lineup);
        if (!forDisplay) {
            return LineupView.forTeam(row, open.lineup(row));
        }
        if (!row.published) {
            throw OpenGathering.noSuchLineup();
        }
        return LineupView.forDisplay(row, open.lineup(row));
    }

    RepairOffer offerRepair(UUID id, UUID gathering, UUID lineup, LineupEdit.Repair repair) {
        OpenGathering open = OpenGathering.toRead(CollaRows.read(id), gathering);
        LineupRow row = open.lineupRow(lineup);
        SavedLineup before = open.lineup(row);
        SavedLineup after = repair.applyTo(before);
        ShownNames names = new ShownNames(before.turnout());
        return new RepairOffer(
                row.revision,
                Move.between(before, after).stream()
                        .map(move -> MoveView.of(move, names))
                        .toList(),
                after.vacancies().size());
    }
}
