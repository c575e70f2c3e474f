package cat.placa.castellers.gathering;

import static cat.placa.castellers.colla.Grant.Kind.DISPLAY;
import static cat.placa.castellers.colla.Grant.Kind.MEMBER;
import static cat.placa.castellers.colla.Grant.Kind.READER;
import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import cat.placa.castellers.colla.Grant;
import cat.placa.castellers.colla.OpenTo;
import io.smallrye.common.annotation.Blocking;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestMulti;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/colles/{id}")
@Tag(name = "Gatherings")
public class ChangeFeedResource {
    private final ChangeFeeds feeds;

    ChangeFeedResource(ChangeFeeds feeds) {
        this.feeds = feeds;
    }

    @GET
    @Path("/gatherings/{gathering}/events")
    @OpenTo({TEAM, READER, DISPLAY})
    @Operation(summary = "A 'changed' event at once, and after each change to the gathering or the roster")
    @Blocking
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS))
    public RestMulti<byte[]> followGathering(@RestPath UUID id, @RestPath UUID gathering) {
        return feeds.ofGathering(id, gathering);
    }

    @GET
    @Path("/me/events")
    @OpenTo(MEMBER)
    @Operation(summary = "With a member's token: a 'changed' event at once, and whenever …/me may have changed")
    @Blocking
    @APIResponse(responseCode = "200", content = @Content(mediaType = MediaType.SERVER_SENT_EVENTS))
    public RestMulti<byte[]> followAgenda(@RestPath UUID id, @Context Grant member) {
        return feeds.ofMember(id, member.subject());
    }
}
