package cat.placa.battleship.play;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.Idempotent;
import cat.placa.access.RateLimits;
import cat.placa.access.Token;
import cat.placa.battleship.Settings;
import cat.placa.battleship.computer.Level;
import cat.placa.battleship.game.Rules;
import cat.placa.battleship.game.Seat;
import cat.placa.http.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The three ways in which a player gets a seat. */
@ApplicationScoped
@Transactional
public class Lobby {
    public record NewGame(
            GameView.Opponent opponent,

            @Schema(description = "Only against the computer; normal unless given") @Nullable
            Level level,

            @Nullable ChosenRules rules) {
        public NewGame {
            if (opponent == GameView.Opponent.HUMAN && level != null) {
                throw Refusal.invalid("invalid-field", "'level' is only for a computer opponent. Leave it out.");
            }
        }
    }

    public record CreatedGame(
            UUID id,
            String token,

            @Schema(description = "For a human opponent to join with, once") @Nullable
            String invite) {}

    public record Invitation(String invite) {}

    public record Admission(String token) {}

    public record Rematch(UUID id) {}

    private final RateLimits rateLimits;
    private final int gamesPerMinute;

    Lobby(RateLimits rateLimits, Settings settings) {
        this.rateLimits = rateLimits;
        this.gamesPerMinute = settings.gamesPerMinute();
    }

    CreatedGame create(NewGame request) {
        Rules rules = ChosenRules.resolve(request.rules());
        rateLimits.count("games", gamesPerMinute);
        Token token = Token.random();
        if (request.opponent() == GameView.Opponent.COMPUTER) {
            Level level = requireNonNullElse(request.level(), Level.NORMAL);
            return new CreatedGame(
                    StoredGame.create(rules, Seat.HOST, token.hash(), level).row().id, token.secret(), null);
        }
        GameRow row = StoredGame.create(rules, Seat.HOST, token.hash(), null).row();
        Token invite = Token.random();
        row.inviteHash = invite.hash();
        return new CreatedGame(row.id, token.secret(), invite.secret());
    }

    /** The invite is the credential, and {@code body} is here only for {@link Idempotent} to compare. */
    @Idempotent
    Admission join(UUID id, Token invite, Invitation body) {
        GameRow row = Games.find(id, LockModeType.PESSIMISTIC_WRITE);
        if (!invite.matches(row.inviteHash)) {
            throw Refusal.unknownCaller("wrong-invite", "This is not the invite of this game.");
        }
        return new Admission(new StoredGame(row).join().secret());
    }

    @Idempotent
    Rematch rematch(UUID id, Token token) {
        GameRow row = Games.find(id, LockModeType.PESSIMISTIC_WRITE);
        Games.seatOf(row, token);
        rateLimits.count("games", gamesPerMinute);
        return new Rematch(new StoredGame(row).rematch());
    }
}
