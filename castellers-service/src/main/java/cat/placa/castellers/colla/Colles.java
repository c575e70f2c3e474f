package cat.placa.castellers.colla;

import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.idempotency.ResponseStored;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Caller;
import cat.placa.access.token.Token;
import cat.placa.castellers.Settings;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.util.OptionalInt;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A colla's own life: its creation, its tokens and its deletion. */
@ApplicationScoped
@Transactional
public class Colles {
    public record CreatedColla(
            UUID id,
            String name,
            String token,

            @Schema(description = "Reads and plans, but changes nothing")
            String readToken) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record NewTokens(
            @Nullable String token, @Nullable String readToken) {}

    /** What ends with a replaced token, since whoever had it could have got these too. */
    public enum AlsoEnded {
        READ_TOKEN,
        ALL
    }

    private final CollaLocks locks;
    private final Caller caller;
    private final Admin admin;
    private final Limits limits;
    private final RateLimits rateLimits;
    private final int collesPerMinute;
    private final OptionalInt maxColles;

    Colles(CollaLocks locks, Caller caller, Admin admin, Limits limits, RateLimits rateLimits, Settings settings) {
        this.locks = locks;
        this.caller = caller;
        this.admin = admin;
        this.limits = limits;
        this.rateLimits = rateLimits;
        this.collesPerMinute = settings.collesPerMinute();
        this.maxColles = settings.maxColles();
    }

    CreatedColla create(String writtenName) {
        admin.guardCreation();
        String name = Spelling.name(writtenName, limits);
        rateLimits.count("colles", collesPerMinute);
        if (maxColles.isPresent() && CollaRow.count() >= maxColles.getAsInt()) {
            throw Refusal.conflict(
                    ErrorCode.TOO_MANY_COLLES,
                    "This service keeps at most %d colles. Ask its operator.".formatted(maxColles.getAsInt()));
        }
        Token token = Token.random();
        Token readToken = Token.random();
        return new CreatedColla(CollaRow.create(name, token, readToken).id, name, token.secret(), readToken.secret());
    }

    @Idempotent
    void delete(UUID id) {
        locks.exclusive(id).deleteWithAllItHas();
    }

    @Idempotent(returnsToken = true)
    NewTokens replaceToken(UUID id, @Nullable AlsoEnded ends) {
        CollaRow colla = locks.exclusive(id);
        if (ends == AlsoEnded.ALL) {
            LimitedTokenRow.revokeAll(colla);
        }
        return new NewTokens(colla.newToken(), ends == null ? null : colla.newReadToken());
    }

    @Idempotent(returnsToken = true)
    NewTokens replaceReadToken(UUID id) {
        return new NewTokens(null, locks.exclusive(id).newReadToken());
    }

    /** Whoever had the lost token could have made members' and displays' tokens with it, so those end too. */
    @Idempotent(returnsToken = true)
    NewTokens reissue(UUID id) {
        CollaRow colla = locks.exclusive(id);
        LimitedTokenRow.revokeAll(colla);
        return new NewTokens(colla.newToken(), colla.newReadToken());
    }

    /** So that a colla's stored responses are deleted with it. The response to that deletion itself stays, tied to none. */
    void tieToColla(@Observes ResponseStored response) {
        Panache.flush();
        Panache.getEntityManager()
                .createNativeQuery(
                        "update stored_answer set colla_id = (select id from colla where id = ?2) where id = ?1")
                .setParameter(1, response.id())
                .setParameter(2, caller.authorization().path().get("id"))
                .executeUpdate();
    }
}
