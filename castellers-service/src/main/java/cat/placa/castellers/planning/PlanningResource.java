package cat.placa.castellers.planning;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.Colles;
import cat.placa.castellers.colla.Rosters;
import cat.placa.castellers.lineup.Attendance;
import cat.placa.castellers.lineup.Catalogue;
import cat.placa.castellers.lineup.Feasibility;
import cat.placa.castellers.lineup.Lineup;
import cat.placa.castellers.lineup.Planner;
import cat.placa.castellers.lineup.Slot;
import cat.placa.castellers.lineup.Synonyms;
import cat.placa.castellers.roster.Roster;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Planning")
public class PlanningResource {
    public record LineupQuery(
            @Schema(examples = "3d7") String castell,
            @Nullable List<String> absent,
            @Nullable List<String> present,
            @Nullable Boolean nucleus,
            @Nullable List<Slot> pinned,
            @Nullable List<Slot> previous) {}

    public record RepertoireQuery(
            @Nullable List<String> absent,
            @Nullable List<String> present,
            @Nullable Boolean nucleus) {}

    public record Repertoire(List<Feasibility> castells) {}

    private record Inputs(Roster roster, Synonyms synonyms, Catalogue catalogue) {}

    private final Colles colles;
    private final Rosters rosters;

    PlanningResource(Colles colles, Rosters rosters) {
        this.colles = colles;
        this.rosters = rosters;
    }

    @POST
    @Path("/lineups")
    @Operation(summary = "Draft one castell from those who are present")
    public Lineup lineup(
            @RestPath String id,
            @RestQuery @Nullable String version,
            LineupQuery query,
            @Context HttpServerRequest http) {
        Inputs inputs = load(id, version, http);
        Attendance attendance = new Attendance(inputs.roster(), inputs.synonyms(), query.present(), query.absent());
        return new Planner(inputs.catalogue().named(query.castell()), Boolean.TRUE.equals(query.nucleus()), attendance)
                .plan(requireNonNullElse(query.pinned(), List.of()), requireNonNullElse(query.previous(), List.of()));
    }

    @POST
    @Path("/repertoire")
    @Operation(summary = "Which castells are possible, and what the others lack")
    public Repertoire repertoire(
            @RestPath String id,
            @RestQuery @Nullable String version,
            RepertoireQuery query,
            @Context HttpServerRequest http) {
        Inputs inputs = load(id, version, http);
        Attendance attendance = new Attendance(inputs.roster(), inputs.synonyms(), query.present(), query.absent());
        return new Repertoire(inputs.catalogue().all().stream()
                .map(template -> Feasibility.of(template, Boolean.TRUE.equals(query.nucleus()), attendance))
                .toList());
    }

    /** The planning itself then holds no connection. */
    private Inputs load(String id, @Nullable String version, HttpServerRequest http) {
        return QuarkusTransaction.requiringNew().call(() -> {
            CollaRow colla = colles.forReading(id, http);
            return new Inputs(
                    rosters.read(colla, version),
                    new Synonyms(colla.synonyms()),
                    new Catalogue(TemplateRow.allOf(colla)));
        });
    }
}
