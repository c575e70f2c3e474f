package cat.placa.battleship.board;

import cat.placa.access.token.Token;
import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.Shot;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;

/** A stored board. Whoever changes it holds its row lock, which puts concurrent shots in a line. */
@Entity
@Table(name = "board")
public class BoardRow extends PanacheEntityBase {
    @Id
    UUID id;

    byte[] tokenHash;
    int size;
    int shots;

    // With these two, a shot costs the same however many came before it.
    byte[] shotCells;
    byte[] hitCells;

    /** When {@link BoardRetention} first saw the board with {@link #idleAtShots} shots. A shot writes neither. */
    @Column(insertable = false, updatable = false)
    Instant idleSince;

    @Column(insertable = false, updatable = false)
    int idleAtShots;

    @ElementCollection
    @CollectionTable(name = "ship", joinColumns = @JoinColumn(name = "board_id"))
    @OrderColumn(name = "number")
    List<ShipColumns> ships;

    static BoardRow create(Board board, Token token) {
        BoardRow row = new BoardRow();
        row.id = UUID.randomUUID();
        row.tokenHash = token.hash();
        row.size = board.size();
        row.ships = new ArrayList<>();
        row.shotCells = new byte[0];
        row.hitCells = new byte[0];
        row.persist();
        return row;
    }

    Board board() {
        Board.Damage damage = new Board.Damage(shots, BitSet.valueOf(shotCells), BitSet.valueOf(hitCells));
        return new Board(size, ships.stream().map(ShipColumns::ship).toList(), damage);
    }

    BoardView add(Ship ship) {
        Board board = board();
        board.add(ship);
        ships.add(ShipColumns.of(ship));
        return BoardView.of(id, board, null);
    }

    /** Writes past the session, so this entity is stale afterwards. */
    ShotView shoot(Cell cell) {
        Board board = board();
        Shot shot = board.shoot(cell);
        ShotRow.append(id, shot, board.damage());
        return new ShotView(shot.result(), shot.repeated(), board.shots(), board.isFleetSunk());
    }
}
