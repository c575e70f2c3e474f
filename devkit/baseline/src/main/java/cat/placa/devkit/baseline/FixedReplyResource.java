package cat.placa.devkit.baseline;

import io.smallrye.common.annotation.NonBlocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("/")
public class FixedReplyResource {
    @GET
    @Path("api/v1/check")
    @Produces(MediaType.APPLICATION_JSON)
    @NonBlocking
    public String check() {
        return "{\"square\":\"**\",\"checkers\":[]}";
    }

    @GET
    @Path("q/health/ready")
    public String ready() {
        return "ready";
    }
}
