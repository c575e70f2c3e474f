package cat.placa.battleship.game;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Token;
import cat.placa.battleship.Settings;
import cat.placa.battleship.computer.rules.Level;
import cat.placa.battleship.game.rules.Names;
import cat.placa.battleship.game.rules.Rules;
import cat.placa.battleship.game.rules.Seat;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.enterprise.context.ApplicationScoped;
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

            @Nullable ChosenRules rules,
            @Nullable String nickname) {
        public NewGame {
            nickname = Names.nickname(nickname);
            if (opponent == GameView.Opponent.HUMAN && level != null) {
                throw Refusal.invalid(
                        HttpErrorCode.INVALID_FIELD, "'level' is only for a computer opponent. Leave it out.");
            }
        }
    }

    public record CreatedGame(
            UUID id,
            String token,

            @Schema(description = "For a human opponent to join with, once") @Nullable
            String invite) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Invitation(String invite, @Nullable String nickname) {
        public Invitation {
            nickname = Names.nickname(nickname);
        }
    }

    /** What an invite is to. */
    public record OfferedGame(Rules rules, @Nullable String hostNickname) {}

    @Schema(name = "Admission")
    public record GuestToken(String token) {}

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
        Level level = request.opponent() == GameView.Opponent.COMPUTER
                ? requireNonNullElse(request.level(), Level.NORMAL)
                : null;
        GameRow row = StoredGame.create(rules, Seat.HOST, token.hash(), level).row();
        row.hostNickname = request.nickname();
        if (level != null) {
            return new CreatedGame(row.id, token.secret(), null);
        }
        Token invite = Token.random();
        row.inviteHash = invite.hash();
        return new CreatedGame(row.id, token.secret(), invite.secret());
    }

    OfferedGame offer(UUID id) {
        StoredGame offered = StoredGame.read(id);
        offered.game().requireFreeSeat();
        return new OfferedGame(offered.game().rules(), offered.row().hostNickname);
    }

    /** The invite comes in the body, where no guard sees it. */
    @Idempotent(returnsToken = true)
    GuestToken join(UUID id, @Idempotent.Credential Token invite, @Idempotent.Body Invitation body) {
        StoredGame joined = StoredGame.lock(id);
        requireInvite(invite, joined.row().inviteHash);
        return new GuestToken(joined.join(body.nickname()).secret());
    }

    @Idempotent
    Rematch rematch(UUID id) {
        StoredGame ended = StoredGame.lock(id);
        rateLimits.count("games", gamesPerMinute);
        return new Rematch(ended.rematch());
    }

    static void requireInvite(Token invite, byte @Nullable [] inviteHash) {
        if (!invite.matches(inviteHash)) {
            throw Refusal.unknownCaller(ErrorCode.WRONG_INVITE, "This is not the invite of this game.");
        }
    }
}
