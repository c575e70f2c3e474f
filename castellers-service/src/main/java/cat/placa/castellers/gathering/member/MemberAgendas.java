package cat.placa.castellers.gathering.member;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.gathering.AttendanceRow;
import cat.placa.castellers.gathering.GatheringRow;
import cat.placa.castellers.gathering.OpenGathering;
import cat.placa.castellers.gathering.ShownNames;
import cat.placa.castellers.gathering.lineup.LineupRow;
import cat.placa.castellers.gathering.lineup.PlaceView;
import cat.placa.castellers.gathering.rules.Answer;
import cat.placa.castellers.gathering.rules.Neighbour;
import cat.placa.castellers.gathering.rules.SavedLineup;
import cat.placa.castellers.gathering.rules.Turnout;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.Rosters;
import cat.placa.castellers.roster.rules.Person;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a member sees: the coming gatherings, and their own places. Of other people, it has only the neighbours' names. */
@ApplicationScoped
@Transactional
public class MemberAgendas {
    /** A gathering has no end, so it counts as coming for this long after its start. */
    private static final Duration LONGEST_GATHERING = Duration.ofHours(12);

    private static final int MOST_GATHERINGS = 20;

    public record Agenda(UUID person, String name, String colla, List<ComingGathering> gatherings) {}

    public record ComingGathering(
            UUID id,
            GatheringRow.Kind kind,
            Instant startsAt,
            @Nullable String title,
            @Nullable String place,
            @Nullable Answer answer,
            Stream<OwnCastell> castells) {}

    public record OwnCastell(
            UUID id,
            String castell,
            @Nullable String written,

            @Schema(description = "Null if they have no place in it") @Nullable
            PlaceView slot,

            List<NeighbourView> beside,
            List<PlaceView> outline) {}

    @Schema(name = "Neighbour")
    public record NeighbourView(
            String name,
            Neighbour.Relation relation,
            String id,
            String position,
            int floor,
            int column,
            double x,
            double y,
            @JsonInclude(NON_NULL) @Nullable Integer cordo) {

        static NeighbourView of(Neighbour neighbour, ShownNames names) {
            PlaceView place = PlaceView.of(neighbour.spot());
            return new NeighbourView(
                    names.of(neighbour.person()),
                    neighbour.relation(),
                    place.id(),
                    place.position(),
                    place.floor(),
                    place.column(),
                    place.x(),
                    place.y(),
                    place.cordo());
        }
    }

    record Programme(List<LineupRow> published, Turnout turnout, ShownNames names) {}

    Agenda read(UUID id, UUID person) {
        CollaRow colla = CollaRows.read(id);
        Person member = Rosters.tokenHolder(colla, person);
        List<ComingGathering> coming = GatheringRow.<GatheringRow>find(
                        "collaId = ?1 and startsAt > ?2 order by startsAt, id",
                        id,
                        Instant.now().minus(LONGEST_GATHERING))
                .range(0, MOST_GATHERINGS - 1)
                .list()
                .stream()
                .map(row -> coming(new OpenGathering(colla, row), person))
                .toList();
        return new Agenda(person, member.name(), colla.name(), coming);
    }

    private ComingGathering coming(OpenGathering open, UUID member) {
        GatheringRow row = open.row();
        Answer answer = AttendanceRow.<AttendanceRow>findByIdOptional(new AttendanceRow.Key(row.id, member))
                .map(attendance -> attendance.answer)
                .orElse(null);
        return new ComingGathering(
                row.id, row.kind, row.startsAt, row.title, row.place, answer, castells(open, member));
    }

    /** An agenda can have a thousand castells, so each is read as the answer is written, in a transaction of its own. */
    private Stream<OwnCastell> castells(OpenGathering open, UUID member) {
        if (LineupRow.count("gatheringId = ?1 and published", open.row().id) == 0) {
            return Stream.empty();
        }
        return Stream.of(open)
                .map(this::programme)
                .flatMap(programme -> programme.published().stream().map(row -> castell(open, row, programme, member)));
    }

    Programme programme(OpenGathering open) {
        List<LineupRow> published = LineupRow.allOf(open.row()).stream()
                .filter(row -> row.published)
                .toList();
        Turnout turnout = open.turnout(published);
        return new Programme(published, turnout, new ShownNames(turnout));
    }

    OwnCastell castell(OpenGathering open, LineupRow row, Programme programme, UUID member) {
        SavedLineup lineup = open.lineup(row, programme.turnout());
        Optional<Spot> own = lineup.spotOf(member);
        return new OwnCastell(
                row.id,
                row.castell,
                row.written(),
                own.map(PlaceView::of).orElse(null),
                own.stream()
                        .flatMap(spot -> Neighbour.of(spot, lineup).stream())
                        .map(neighbour -> NeighbourView.of(neighbour, programme.names()))
                        .toList(),
                lineup.outline().stream().map(PlaceView::of).toList());
    }
}
