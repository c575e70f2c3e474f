package cat.placa.battleship.contest;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;

/** A contest's hidden fleets. They have a row of their own, so that only play and replay ever read them. */
@Entity
@Table(name = "contest_fleets")
public class FleetsRow extends PanacheEntityBase {
    @Id
    UUID contestId;

    /** One fleet on each line, as {@link Ship#codeOf} writes it. */
    String fleets;

    static void create(UUID contest, String fleets) {
        FleetsRow row = new FleetsRow();
        row.contestId = contest;
        row.fleets = fleets;
        row.persist();
    }

    static String of(UUID contest) {
        return FleetsRow.<FleetsRow>findById(contest).fleets;
    }
}
