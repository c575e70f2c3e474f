package cat.placa.battleship.board;

import cat.placa.battleship.board.rules.Shot;
import cat.placa.battleship.board.rules.ShotResult;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

/** One entry in a board's history. */
@Entity
@Immutable
@Table(name = "shot")
public class ShotRow extends PanacheEntityBase {
    @Embeddable
    public record Key(UUID boardId, int number) {}

    @EmbeddedId
    Key id;

    int x;
    int y;

    @Enumerated(EnumType.STRING)
    ShotResult result;

    boolean repeated;

    static void append(UUID board, int number, Shot shot) {
        ShotRow row = new ShotRow();
        row.id = new Key(board, number);
        row.x = shot.x();
        row.y = shot.y();
        row.result = shot.result();
        row.repeated = shot.repeated();
        row.persist();
    }

    /** Up to {@code count} shots in order, leaving out the first {@code skipped}. */
    static List<Shot> page(UUID board, int skipped, int count) {
        return find("id.boardId = ?1 and id.number > ?2 order by id.number", board, skipped)
                .project(Shot.class)
                .range(0, count - 1)
                .list();
    }
}
