package cat.placa.castellers.roster;

import static cat.placa.castellers.colla.Grant.Kind.READER;
import static cat.placa.castellers.colla.Grant.Kind.TEAM;
import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.colla.IfMatch;
import cat.placa.castellers.colla.OpenTo;
import cat.placa.castellers.roster.rules.Difference;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}/versions")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Roster")
@NeedsRosterPermit
public class VersionResource {
    private final Rosters rosters;
    private final RosterChanges changes;

    VersionResource(Rosters rosters, RosterChanges changes) {
        this.rosters = rosters;
        this.changes = changes;
    }

    @GET
    @OpenTo({TEAM, READER})
    @Operation(summary = "The versions, newest first")
    public List<Rosters.VersionView> listVersions(
            @RestPath UUID id,
            @QueryParam("offset") @DefaultValue("0") @Min(0) @Max(Integer.MAX_VALUE - Rosters.PAGE) int offset) {
        return rosters.versions(id, offset);
    }

    @GET
    @Path("/{version}/difference")
    @OpenTo({TEAM, READER})
    @Operation(summary = "What changed since the version 'from', by default the one before")
    public Difference compareVersions(
            @RestPath UUID id,
            @PathParam("version") @Min(0) int version,
            @QueryParam("from") @Min(0) @Nullable Integer from) {
        return rosters.difference(id, requireNonNullElse(from, version - 1), version);
    }

    @POST
    @Path("/{version}/restore")
    @OpenTo(TEAM)
    @Operation(summary = "Make a new version with this one's people")
    @Parameter(ref = "IdempotencyKey")
    public Change restoreVersion(
            @RestPath UUID id,
            @HeaderParam("If-Match") @Parameter(ref = "IfMatch") @DefaultValue("*") IfMatch seen,
            @PathParam("version") @Min(0) int version) {
        return changes.restore(id, seen, version);
    }
}
