package cat.placa.access.ratelimit;

import cat.placa.access.AccessErrorCode;
import cat.placa.access.AccessSettings;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.access.database.Sweeper;
import cat.placa.access.token.Caller;
import cat.placa.http.problem.Refusal;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;

/**
 * Counts requests by the minute, in the database, so that a limit holds across replicas. A count inside a write's
 * transaction is undone with it, so a refused write does not count. Outside one, the count stays whatever follows.
 */
@ApplicationScoped
public class RateLimits {
    private final EntityManager database;
    private final Caller caller;
    private final Sweeper sweeper;

    RateLimits(EntityManager database, Caller caller, Sweeper sweeper) {
        this.database = database;
        this.caller = caller;
        this.sweeper = sweeper;
    }

    /** Counts against the caller's address. */
    public void count(String what, int perMinute) {
        count(what, caller.address(), perMinute);
    }

    /** Refuses the request if {@code who} has made more than {@code perMinute} of its kind. 0 is no limit. */
    @Transactional
    public void count(String what, String who, int perMinute) {
        if (perMinute == 0) {
            return;
        }
        Object[] window = (Object[]) database.createNativeQuery("""
                        insert into rate_window as w values (?1, now() + interval '1 minute', 1)
                        on conflict (id) do update set
                            requests = case when w.ends_at > now() then w.requests + 1 else 1 end,
                            ends_at = case when w.ends_at > now() then w.ends_at else excluded.ends_at end
                        returning requests, cast(ceil(extract(epoch from ends_at - now())) as integer)""")
                .setParameter(1, what + " " + who)
                .getSingleResult();
        if ((Integer) window[0] > perMinute) {
            throw new Refusal(
                    Refusal.Reason.TOO_OFTEN,
                    AccessErrorCode.RATE_LIMITED,
                    "The limit is %d %s a minute.".formatted(perMinute, what),
                    (Integer) window[1]);
        }
    }

    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, delayed = AccessSettings.CLEAN_UP_INTERVAL)
    @SkippedDuringOutage
    void deletePastMinutes() {
        sweeper.delete("rate_window", 10_000, "ends_at < now()");
    }
}
