package cat.placa.access.sample;

import cat.placa.access.live.EventStreams;
import cat.placa.access.token.Authorization;
import cat.placa.access.token.Caller;
import cat.placa.access.token.EndsToken;
import cat.placa.access.token.Public;
import cat.placa.access.token.Token;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestPath;

/** The application that this library's tests run. */
@Path("/api/counters")
public class CounterResource {
    record Visit(String ticket) {}

    private final Counters counters;
    private final Caller caller;
    private final EventStreams streams;

    CounterResource(Counters counters, Caller caller, EventStreams streams) {
        this.counters = counters;
        this.caller = caller;
        this.streams = streams;
    }

    @POST
    @Public
    public Counters.Owned create() {
        return counters.create();
    }

    @GET
    @Path("/{id}")
    @Owner
    public Counters.Count read() {
        return counters.read(caller.grant(UUID.class));
    }

    @POST
    @Path("/{id}/additions")
    @Owner
    public Counters.Count add(@RestPath UUID id, Counters.Addition addition) {
        return counters.add(id, addition, Instant.now());
    }

    @POST
    @Path("/{id}/visits")
    @Public
    public Counters.Count visit(@RestPath UUID id, Visit visit) {
        return counters.visit(id, new Token(visit.ticket()));
    }

    @POST
    @Path("/{id}/token")
    @Owner
    @EndsToken
    public Counters.Owned replaceToken(@RestPath UUID id) {
        return counters.replaceToken(id);
    }

    @DELETE
    @Path("/{id}")
    @Owner
    @EndsToken
    public void delete(@RestPath UUID id) {
        counters.delete(id);
    }

    @GET
    @Path("/{id}/events")
    @Owner
    @Blocking
    public RestMulti<byte[]> follow(@RestPath UUID id) {
        Authorization authorization = caller.authorization();
        return streams.open(Set.of(id), stream -> {
            authorization.recheck();
            stream.send("total", counters.read(id).total());
        });
    }
}
