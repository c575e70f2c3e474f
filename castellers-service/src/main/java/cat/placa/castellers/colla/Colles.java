package cat.placa.castellers.colla;

import cat.placa.castellers.access.Caller;
import cat.placa.castellers.access.Token;
import cat.placa.castellers.access.Writes;
import cat.placa.castellers.http.Parameters;
import cat.placa.castellers.http.Problems;
import io.quarkiverse.resteasy.problem.HttpProblem;
import io.quarkus.hibernate.orm.panache.Panache;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.UUID;
import java.util.function.Function;

/** The way into a colla: every route gets its row from here, for the token that was sent. */
@ApplicationScoped
public class Colles {
    private final Writes writes;

    Colles(Writes writes) {
        this.writes = writes;
    }

    /** For either token. */
    @Transactional(Transactional.TxType.MANDATORY)
    public CollaRow forReading(String id, HttpServerRequest http) {
        Token token = new Caller(http).token();
        CollaRow colla = find(id, LockModeType.NONE);
        if (!token.matches(colla.tokenHash) && !token.matches(colla.readTokenHash)) {
            throw wrongToken();
        }
        return colla;
    }

    /** Refuses a stranger, before their file is taken in. */
    @Transactional
    public UUID requireReader(String id, HttpServerRequest http) {
        return forReading(id, http).id;
    }

    /** Refuses a caller who may not write, before their file is taken in. */
    @Transactional
    public UUID requireWriter(String id, HttpServerRequest http) {
        return forWriting(id, new Caller(http).token(), LockModeType.NONE).id;
    }

    /** Changes the colla under its lock, once for each idempotency key. */
    public byte[] change(String id, HttpServerRequest http, Object request, Function<CollaRow, ?> change) {
        Caller caller = new Caller(http);
        Token token = caller.token();
        return writes.once(
                caller, uuid(id), request, () -> change.apply(forWriting(id, token, LockModeType.PESSIMISTIC_WRITE)));
    }

    /** Adds something beside the roster, without waiting for a change that is under way. */
    public byte[] append(String id, HttpServerRequest http, Object request, Function<CollaRow, ?> addition) {
        Caller caller = new Caller(http);
        Token token = caller.token();
        return writes.once(caller, uuid(id), request, () -> {
            // Only a deletion waits for this lock, or makes it wait.
            Panache.getEntityManager()
                    .createNativeQuery("select 1 from colla where id = ?1 for key share")
                    .setParameter(1, uuid(id))
                    .getResultList();
            return addition.apply(forWriting(id, token, LockModeType.NONE));
        });
    }

    static CollaRow find(String id, LockModeType lock) {
        return CollaRow.<CollaRow>findByIdOptional(uuid(id), lock).orElseThrow(Colles::notFound);
    }

    private static CollaRow forWriting(String id, Token token, LockModeType lock) {
        CollaRow colla = find(id, lock);
        if (token.matches(colla.readTokenHash)) {
            throw Problems.of(403, "read-only-token", "This is the colla's readToken. A change needs its token.");
        }
        if (!token.matches(colla.tokenHash)) {
            throw wrongToken();
        }
        return colla;
    }

    static UUID uuid(String id) {
        return Parameters.id(id).orElseThrow(Colles::notFound);
    }

    private static HttpProblem notFound() {
        return Problems.of(404, "colla-not-found", "There is no colla with this id.");
    }

    private static HttpProblem wrongToken() {
        return Problems.of(401, "wrong-token", "This is not one of the colla's tokens.");
    }
}
