package cat.placa.castellers.gathering;

import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;

/** The query parameters that choose gatherings by when they start. */
public class Period {
    @QueryParam("from")
    @DefaultValue("1900-01-01T00:00:00Z")
    @Parameter(description = "The earliest start")
    Instant from = Instant.MIN;

    @QueryParam("to")
    @DefaultValue("2999-01-01T00:00:00Z")
    @Parameter(description = "Only gatherings that start before it")
    Instant to = Instant.MAX;
}
