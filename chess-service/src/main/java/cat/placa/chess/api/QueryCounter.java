package cat.placa.chess.api;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.SimpleResourceInfo;

/** Counts queries by route. It stands in for the usual HTTP timers, which cost a check query more than its chess does. */
@Singleton
class QueryCounter {
    private final MeterRegistry metrics;
    private final Map<String, Counter> counters = new ConcurrentHashMap<>();

    QueryCounter(MeterRegistry metrics) {
        this.metrics = metrics;
    }

    @ServerRequestFilter
    void count(SimpleResourceInfo route) {
        counters.computeIfAbsent(route.getMethodName(), name -> metrics.counter("chess.queries", "route", name))
                .increment();
    }
}
