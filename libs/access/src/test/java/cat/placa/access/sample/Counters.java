package cat.placa.access.sample;

import cat.placa.access.idempotency.Idempotent;
import cat.placa.access.live.Notifications;
import cat.placa.access.ratelimit.RateLimits;
import cat.placa.access.token.Token;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.UUID;

/** No method checks who calls it, so whatever is refused has been refused by the library. */
@ApplicationScoped
class Counters {
    record Owned(UUID id, String token) {}

    record Addition(int amount) {}

    record Count(int total) {}

    private final RateLimits limits;

    Counters(RateLimits limits) {
        this.limits = limits;
    }

    @Transactional
    Owned create() {
        limits.count("counters", 1000);
        Counter counter = new Counter();
        counter.id = UUID.randomUUID();
        Owned owned = issueToken(counter);
        counter.persist();
        return owned;
    }

    @Transactional
    Count read(UUID id) {
        return new Count(Counter.<Counter>findById(id).total);
    }

    /** {@code arrival} differs at each repeat, and is no part of the body. */
    @Idempotent
    Count add(UUID id, @Idempotent.Body Addition addition, Instant arrival) {
        if (addition.amount() < 0) {
            throw Refusal.invalid(HttpErrorCode.INVALID_FIELD, "A counter only goes up.");
        }
        return raise(id, addition.amount());
    }

    @Idempotent
    Count visit(UUID id, @Idempotent.Credential Token ticket) {
        return raise(id, 1);
    }

    @Idempotent(returnsToken = true)
    Owned replaceToken(UUID id) {
        return issueToken(lock(id));
    }

    @Idempotent
    void delete(UUID id) {
        lock(id).delete();
    }

    private static Count raise(UUID id, int amount) {
        Counter counter = lock(id);
        counter.total += amount;
        Notifications.send(id);
        return new Count(counter.total);
    }

    private static Owned issueToken(Counter counter) {
        Token token = Token.random();
        counter.tokenHash = token.hash();
        Notifications.send(counter.id);
        return new Owned(counter.id, token.secret());
    }

    private static Counter lock(UUID id) {
        return Counter.findById(id, LockModeType.PESSIMISTIC_WRITE);
    }
}
