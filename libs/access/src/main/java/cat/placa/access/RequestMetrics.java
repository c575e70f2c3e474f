package cat.placa.access;

import io.micrometer.core.instrument.config.MeterFilter;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;

@Singleton
class RequestMetrics {

    /** OPTIONS is answered without a route's template, so its label would be the path with its ids. */
    @Produces
    @Singleton
    MeterFilter withoutOptions() {
        return MeterFilter.deny(meter -> "OPTIONS".equals(meter.getTag("method")));
    }
}
