package cat.placa.battleship.board;

import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Shot;
import cat.placa.battleship.board.rules.ShotResult;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.Immutable;

/** One entry in a board's history. */
@Entity
@Immutable
@Table(name = "shot")
public class ShotRow extends PanacheEntityBase {
    /** Round trips limit the rate of shots, so both writes share one. */
    private static final String APPEND = """
            with damaged as (update board set shots = ?, shot_cells = ?, hit_cells = ? where id = ? returning id, shots)
            insert into shot (board_id, number, x, y, result, repeated) select id, shots, ?, ?, ?, ? from damaged""";

    @Embeddable
    public record Key(UUID boardId, int number) {}

    @EmbeddedId
    Key id;

    int x;
    int y;

    @Enumerated(EnumType.STRING)
    ShotResult result;

    boolean repeated;

    /** Stores a shot and the damage that it leaves on its board, whose lock the caller holds. */
    static void append(UUID board, Shot shot, Board.Damage damage) {
        Panache.getSession().doWork(connection -> {
            try (PreparedStatement append = connection.prepareStatement(APPEND)) {
                append.setInt(1, damage.shots());
                append.setBytes(2, damage.shotAt().toByteArray());
                append.setBytes(3, damage.hit().toByteArray());
                append.setObject(4, board);
                append.setInt(5, shot.x());
                append.setInt(6, shot.y());
                append.setString(7, shot.result().name());
                append.setBoolean(8, shot.repeated());
                append.executeUpdate();
            }
        });
    }

    /** Up to {@code count} shots in order, leaving out the first {@code skipped}. */
    static List<Shot> page(UUID board, int skipped, int count) {
        return find("id.boardId = ?1 and id.number > ?2 order by id.number", board, skipped)
                .project(Shot.class)
                .range(0, count - 1)
                .list();
    }
}
