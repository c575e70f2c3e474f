package cat.placa.access.database;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.time.Duration;
import org.jboss.logging.Logger;

/**
 * Ends the PostgreSQL backends of replicas that are frozen or cut off, where no timeout of PostgreSQL's reaches them: in
 * the middle of a {@code COPY} or of a large result, and outside any transaction.
 */
@ApplicationScoped
class AbandonedBackends {
    private static final Logger LOG = Logger.getLogger(AbandonedBackends.class);
    private static final Duration MID_STATEMENT = Duration.ofSeconds(30);

    /** A pool that lives validates its idle connections every two minutes. */
    private static final Duration IDLE = Duration.ofMinutes(5);

    private final EntityManager database;

    AbandonedBackends(EntityManager database) {
        this.database = database;
    }

    @Scheduled(every = "5s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void end() {
        end(MID_STATEMENT, IDLE);
    }

    /** Only this service's own, which have its user, its database and its application name. */
    @Transactional
    void end(Duration midStatement, Duration idle) {
        int ended = database.createNativeQuery("""
        select pg_terminate_backend(pid) from pg_stat_activity
        where (usename, datname, application_name) = (current_user, current_database(), current_setting('application_name'))
            and wait_event_type = 'Client'
            and extract(epoch from now() - state_change) > case state when 'active' then ?1 when 'idle' then ?2 end""")
                .setParameter(1, midStatement.toSeconds())
                .setParameter(2, idle.toSeconds())
                .getResultList()
                .size();
        if (ended > 0) {
            LOG.warnf("Ended %d database connections of a replica that had stopped answering", ended);
        }
    }
}
