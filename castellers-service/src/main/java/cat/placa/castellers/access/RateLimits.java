package cat.placa.castellers.access;

import cat.placa.castellers.http.DatabaseOutage;
import cat.placa.castellers.http.Problems;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;

/** Counts requests by the minute, in the database, so that a limit holds across replicas. */
@ApplicationScoped
public class RateLimits {
    /** Refuses the request if {@code who} has made more than {@code perMinute} of its kind. 0 is no limit. */
    public void count(String what, String who, int perMinute) {
        if (perMinute == 0) {
            return;
        }
        Object[] window = QuarkusTransaction.requiringNew().call(() -> (Object[]) Panache.getEntityManager()
                .createNativeQuery("""
                        insert into rate_window as w values (?1, now() + interval '1 minute', 1)
                        on conflict (id) do update set
                            requests = case when w.ends_at > now() then w.requests + 1 else 1 end,
                            ends_at = case when w.ends_at > now() then w.ends_at else excluded.ends_at end
                        returning requests, cast(ceil(extract(epoch from ends_at - now())) as integer)""")
                .setParameter(1, what + " " + who)
                .getSingleResult());
        if ((Integer) window[0] > perMinute) {
            throw Problems.rateLimited("The limit is %d %s a minute.".formatted(perMinute, what), (Integer) window[1]);
        }
    }

    @Scheduled(every = "${castellers.clean-up-interval}", delayed = "${castellers.clean-up-interval}")
    void forgetPastMinutes() {
        DatabaseOutage.skipDuring(() -> QuarkusTransaction.requiringNew()
                .run(() -> Panache.getEntityManager()
                        .createNativeQuery("delete from rate_window where ends_at < now()")
                        .executeUpdate()));
    }
}
