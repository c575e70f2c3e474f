package cat.placa.battleship.game;

import static java.util.Objects.requireNonNullElse;

import cat.placa.battleship.computer.rules.Level;
import cat.placa.battleship.game.rules.Rules;
import cat.placa.battleship.game.rules.Seat;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a game has beside its events: its rules, its players and its clock. Whoever adds an event holds this row's lock. */
@Entity
@Table(name = "game")
public class GameRow extends PanacheEntityBase {
    @Id
    UUID id;

    int size;
    int[] fleet;
    boolean touching;
    boolean shootAgainOnHit;

    @Nullable
    Integer turnSeconds;

    @Nullable
    Integer placementSeconds;

    boolean hints;

    @Enumerated(EnumType.STRING)
    Seat firstSeat;

    byte[] hostTokenHash;
    byte @Nullable [] guestTokenHash;
    byte @Nullable [] inviteHash;

    @Nullable
    String hostNickname;

    @Nullable
    String guestNickname;

    /** The score before this game. */
    int hostWins;

    int guestWins;

    /** Null between two people. */
    @Enumerated(EnumType.STRING)
    @Nullable
    Level level;

    @Nullable
    String salt;

    @Nullable
    String commitment;

    /** By {@link Uptime}: when the fleets must be placed, or in play when the turn ends. Null while no clock runs. */
    @Nullable
    Long deadlineMillis;

    @Nullable
    UUID rematchId;

    Instant updatedAt;

    static GameRow create(Rules rules, Seat first, byte[] hostTokenHash, @Nullable Level level) {
        GameRow row = new GameRow();
        row.id = UUID.randomUUID();
        row.size = rules.size();
        row.fleet = rules.fleet().stream().mapToInt(Integer::intValue).toArray();
        row.touching = rules.touching();
        row.shootAgainOnHit = rules.shootAgainOnHit();
        row.turnSeconds = rules.turnSeconds();
        row.placementSeconds = rules.placementSeconds();
        row.hints = requireNonNullElse(rules.hints(), level != null);
        row.firstSeat = first;
        row.hostTokenHash = hostTokenHash;
        row.level = level;
        row.updatedAt = Instant.now();
        row.persist();
        return row;
    }

    Rules rules() {
        return new Rules(
                size,
                Arrays.stream(fleet).boxed().toList(),
                touching,
                shootAgainOnHit,
                turnSeconds,
                placementSeconds,
                hints);
    }

    @Nullable
    String nicknameOf(Seat seat) {
        return seat == Seat.HOST ? hostNickname : guestNickname;
    }
}
