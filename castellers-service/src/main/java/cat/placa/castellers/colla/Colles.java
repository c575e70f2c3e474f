package cat.placa.castellers.colla;

import cat.placa.castellers.rules.ErrorCode;
import cat.placa.castellers.roster.VersionRow;

import cat.placa.access.idempotency.ResponseStored;
import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Token;
import cat.placa.castellers.Settings;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.persistence.LockModeType;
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

    @Schema(name = "Colla")
    public record CollaView(
            UUID id,
            String name,
            int version,
            int people,

            @Schema(description = "Whether the token that was sent can make changes")
            boolean canChange) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record NewTokens(
            @Nullable String token, @Nullable String readToken) {}

    /** What ends with a replaced token, since whoever had it could have got these too. */
    public enum AlsoEnded {
        READ_TOKEN,
        ALL
    }

    private final CollaAccess access;
    private final Admin admin;
    private final Limits limits;
    private final RateLimits rateLimits;
    private final int collesPerMinute;
    private final OptionalInt maxColles;

    Colles(CollaAccess access, Admin admin, Limits limits, RateLimits rateLimits, Settings settings) {
        this.access = access;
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

    CollaView read(UUID id, Token token) {
        CollaRow colla = access.forReading(id, token);
        int people = VersionRow.of(colla, colla.version)
                .map(version -> version.people)
                .orElse(0);
        return new CollaView(id, colla.name, colla.version, people, token.matches(colla.tokenHash));
    }

    @Idempotent
    void delete(UUID id, Token token) {
        access.forChanging(id, token).deleteWithAllItHas();
    }

    @Idempotent(returnsToken = true)
    NewTokens replaceToken(UUID id, Token token, @Nullable AlsoEnded ends) {
        CollaRow colla = access.forChanging(id, token);
        if (ends == AlsoEnded.ALL) {
            LimitedTokenRow.revokeAll(colla);
        }
        return new NewTokens(colla.newToken(), ends == null ? null : colla.newReadToken());
    }

    @Idempotent(returnsToken = true)
    NewTokens replaceReadToken(UUID id, Token token) {
        return new NewTokens(null, access.forChanging(id, token).newReadToken());
    }

    /** Whoever had the lost token could have made members' and displays' tokens with it, so those end too. */
    @Idempotent(returnsToken = true)
    NewTokens reissue(UUID id, Token adminToken) {
        admin.require(adminToken);
        CollaRow colla = CollaAccess.find(id, LockModeType.PESSIMISTIC_WRITE);
        LimitedTokenRow.revokeAll(colla);
        return new NewTokens(colla.newToken(), colla.newReadToken());
    }

    /** So that a colla's stored answers are deleted with it. The answer to that deletion itself stays, tied to none. */
    void tieToColla(@Observes ResponseStored answer) {
        Panache.flush();
        Panache.getEntityManager()
                .createNativeQuery(
                        "update stored_answer set colla_id = (select id from colla where id = ?2) where id = ?1")
                .setParameter(1, answer.id())
                .setParameter(2, answer.subject())
                .executeUpdate();
    }
}
