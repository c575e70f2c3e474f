package cat.placa.castellers.gathering;

import cat.placa.castellers.evening.Blueprint;
import cat.placa.castellers.evening.Placement;
import cat.placa.castellers.evening.Result;
import cat.placa.castellers.evening.SavedLineup;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.MapKeyColumn;
import jakarta.persistence.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.hibernate.annotations.BatchSize;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** One castell of a gathering. */
@Entity
@Table(name = "lineup")
public class LineupRow extends PanacheEntityBase {
    @Embeddable
    public record Holder(UUID personId, String position, boolean pinned) {}

    @Id
    UUID id;

    UUID gatheringId;
    String castell;

    /** Its turn in the gathering, from 1. */
    int turn;

    /** Counts the changes to who stands where, and to the pins. Publishing, a result or a new turn makes no edit stale. */
    int revision;

    @JdbcTypeCode(SqlTypes.JSON)
    Blueprint blueprint;

    boolean published;

    @Enumerated(EnumType.STRING)
    @Nullable
    Result result;

    @ElementCollection
    @CollectionTable(name = "placement", joinColumns = @JoinColumn(name = "lineup_id"))
    @MapKeyColumn(name = "slot")
    @BatchSize(size = 50)
    Map<String, Holder> holders = new HashMap<>();

    static LineupRow create(GatheringRow gathering, Blueprint blueprint, int turn, SavedLineup lineup) {
        LineupRow row = new LineupRow();
        row.id = UUID.randomUUID();
        row.gatheringId = gathering.id;
        row.castell = blueprint.template().castell();
        row.turn = turn;
        row.blueprint = blueprint;
        row.store(lineup);
        row.revision = 1;
        row.persist();
        return row;
    }

    static List<LineupRow> allOf(GatheringRow gathering) {
        return list("gatheringId = ?1 order by turn", gathering.id);
    }

    /** The colla's last line-up of the castell, from a later gathering only if no other has one. */
    static Optional<LineupRow> last(String castell, GatheringRow gathering) {
        return find("""
                        select l from LineupRow l join GatheringRow g on g.id = l.gatheringId
                        where g.collaId = ?1 and l.castell = ?2
                        order by case when g.id = ?3 then 0 when g.startsAt <= ?4 then 1 else 2 end,
                            g.startsAt desc, l.turn desc""", gathering.collaId, castell, gathering.id, gathering.startsAt)
                .firstResultOptional();
    }

    Map<String, Placement> placements() {
        Map<String, Placement> placements = new HashMap<>();
        holders.forEach((slot, holder) ->
                placements.put(slot, new Placement(holder.personId(), holder.position(), holder.pinned())));
        return placements;
    }

    void store(SavedLineup lineup) {
        Map<String, Placement> placements = lineup.placements();
        if (placements.equals(placements())) {
            return;
        }
        holders.keySet().retainAll(placements.keySet());
        placements.forEach((slot, placement) ->
                holders.put(slot, new Holder(placement.person(), placement.position(), placement.pinned())));
        revision++;
    }

    void remove(Set<UUID> people) {
        if (holders.values().removeIf(holder -> people.contains(holder.personId()))) {
            revision++;
        }
    }

    @Nullable
    String written() {
        return result == null ? null : result.written(castell);
    }
}
