package cat.placa.castellers.colla;

import cat.placa.castellers.http.Parameters;
import cat.placa.castellers.roster.Difference;
import cat.placa.castellers.roster.Roster;
import io.vertx.core.http.HttpServerRequest;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}/versions")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Roster")
public class VersionResource {
    private static final int PAGE = 100;

    @Schema(name = "Version")
    public record VersionView(int version, VersionRow.Cause cause, Instant createdAt, int people) {}

    private final Colles colles;
    private final Rosters rosters;

    VersionResource(Colles colles, Rosters rosters) {
        this.colles = colles;
        this.rosters = rosters;
    }

    @GET
    @Transactional
    @Operation(summary = "The versions, newest first")
    public List<VersionView> list(
            @RestPath String id, @RestQuery @Nullable String offset, @Context HttpServerRequest http) {
        UUID colla = colles.forReading(id, http).id;
        int first =
                Parameters.whole("offset", offset, 0, Integer.MAX_VALUE - PAGE).orElse(0);
        return VersionRow.<VersionRow>find("id.collaId = ?1 order by id.number desc", colla)
                .range(first, first + PAGE - 1)
                .list()
                .stream()
                .map(row -> new VersionView(row.id.number(), row.cause, row.createdAt, row.people))
                .toList();
    }

    @GET
    @Path("/{version}/difference")
    @Transactional
    @Operation(summary = "What changed since the version 'from', by default the one before")
    public Difference difference(
            @RestPath String id,
            @RestPath String version,
            @RestQuery @Nullable String from,
            @Context HttpServerRequest http) {
        CollaRow colla = colles.forReading(id, http);
        int to = Parameters.whole("version", version, 0, Integer.MAX_VALUE).orElseThrow();
        Roster after = rosters.at(colla, to);
        return Difference.between(
                rosters.at(
                        colla,
                        Parameters.whole("from", from, 0, Integer.MAX_VALUE).orElse(to - 1)),
                after);
    }

    @POST
    @Path("/{version}/restore")
    @Operation(summary = "Make a new version with this one's people")
    @APIResponseSchema(Change.class)
    public byte[] restore(@RestPath String id, @RestPath String version, @Context HttpServerRequest http) {
        return colles.change(
                id,
                http,
                "",
                colla -> rosters.replace(colla, rosters.read(colla, version), VersionRow.Cause.RESTORE, Moment.next()));
    }
}
