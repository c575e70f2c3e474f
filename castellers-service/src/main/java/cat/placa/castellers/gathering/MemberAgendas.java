package cat.placa.castellers.gathering;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.access.Token;
import cat.placa.castellers.colla.CollaAccess;
import cat.placa.castellers.colla.Grant;
import cat.placa.castellers.evening.Answer;
import cat.placa.castellers.evening.Neighbour;
import cat.placa.castellers.evening.SavedLineup;
import cat.placa.castellers.evening.Turnout;
import cat.placa.castellers.lineup.Slot;
import cat.placa.castellers.roster.Person;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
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
            List<OwnCastell> castells) {}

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

        static NeighbourView of(Neighbour neighbour) {
            PlaceView place = PlaceView.of(neighbour.slot());
            return new NeighbourView(
                    neighbour.name(),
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

    private final CollaAccess access;

    MemberAgendas(CollaAccess access) {
        this.access = access;
    }

    Agenda read(UUID id, Token token) {
        Grant grant = access.identify(id, token);
        Person member = grant.requireMember();
        List<ComingGathering> coming = GatheringRow.<GatheringRow>find(
                        "collaId = ?1 and startsAt > ?2 order by startsAt, id",
                        id,
                        Instant.now().minus(LONGEST_GATHERING))
                .range(0, MOST_GATHERINGS - 1)
                .list()
                .stream()
                .map(row -> coming(new OpenGathering(grant.colla(), row), grant.subject()))
                .toList();
        return new Agenda(grant.subject(), member.name(), grant.colla().name(), coming);
    }

    private static ComingGathering coming(OpenGathering open, UUID member) {
        GatheringRow row = open.row();
        Answer answer = AttendanceRow.<AttendanceRow>findByIdOptional(new AttendanceRow.Key(row.id, member))
                .map(attendance -> attendance.answer)
                .orElse(null);
        return new ComingGathering(
                row.id, row.kind, row.startsAt, row.title, row.place, answer, castells(open, member));
    }

    private static List<OwnCastell> castells(OpenGathering open, UUID member) {
        List<LineupRow> published = LineupRow.allOf(open.row()).stream()
                .filter(row -> row.published)
                .toList();
        if (published.isEmpty()) {
            return List.of();
        }
        Turnout turnout = open.turnout(published);
        return published.stream()
                .map(row -> castell(row, open.lineup(row, turnout), member))
                .toList();
    }

    private static OwnCastell castell(LineupRow row, SavedLineup lineup, UUID member) {
        Optional<Slot> own = lineup.slotOf(member);
        return new OwnCastell(
                row.id,
                row.castell,
                row.written(),
                own.map(PlaceView::of).orElse(null),
                own.stream()
                        .flatMap(slot -> Neighbour.of(slot, lineup).stream())
                        .map(NeighbourView::of)
                        .toList(),
                lineup.outline().stream().map(PlaceView::of).toList());
    }
}
