package cat.placa.access.live;

import cat.placa.access.database.SkippedDuringOutage;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.util.UUID;

/** Sends a notification about nothing, by the way that real ones take, so that each listener can tell whether it hears. */
@ApplicationScoped
class DatabaseProbe {
    private static final UUID NOTHING = new UUID(0, 0);

    private volatile boolean writable;

    void register(@Observes StartupEvent startup, MeterRegistry metrics) {
        Gauge.builder("placa.database.writable", () -> writable ? 1 : 0).register(metrics);
    }

    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void probe() {
        try {
            send();
            writable = true;
        } catch (RuntimeException e) {
            writable = false;
            throw e;
        }
    }

    /** No transaction begins on a server that is read-only. */
    @Transactional
    void send() {
        Notifications.send(NOTHING);
    }
}
