package cat.placa.castellers.gathering;

import static java.util.Objects.requireNonNullElse;

import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The query parameters that choose gatherings by when they start. */
public class Period {
    // Beyond any time that a request can give, and within what PostgreSQL can compare.
    private static final Instant EARLIEST = Instant.parse("1800-01-01T00:00:00Z");
    private static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    @QueryParam("from")
    @Parameter(description = "The earliest start")
    @Nullable
    Instant from;

    @QueryParam("to")
    @Parameter(description = "Only gatherings that start before it")
    @Nullable
    Instant to;

    Instant start() {
        return requireNonNullElse(from, EARLIEST);
    }

    Instant end() {
        return requireNonNullElse(to, LATEST);
    }
}
