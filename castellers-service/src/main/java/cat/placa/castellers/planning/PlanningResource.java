package cat.placa.castellers.planning;

import static cat.placa.castellers.colla.Grant.Kind.READER;
import static cat.placa.castellers.colla.Grant.Kind.TEAM;

import cat.placa.castellers.colla.OpenTo;
import cat.placa.castellers.roster.NeedsRosterPermit;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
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

@Path("/api/v1/colles/{id}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Planning")
@NeedsRosterPermit
public class PlanningResource {
    private final Plans plans;
    private final Templates templates;

    PlanningResource(Plans plans, Templates templates) {
        this.plans = plans;
        this.templates = templates;
    }

    @POST
    @Path("/lineups")
    @OpenTo({TEAM, READER})
    @Operation(summary = "Draft one castell from those who are present")
    public DraftView draftLineup(
            @RestPath UUID id, @QueryParam("version") @Min(0) @Nullable Integer version, Plans.LineupQuery query) {
        return plans.lineup(id, version, query);
    }

    @POST
    @Path("/repertoire")
    @OpenTo({TEAM, READER})
    @Operation(summary = "Which castells are possible, and what the others lack")
    public Plans.Repertoire findRepertoire(
            @RestPath UUID id, @QueryParam("version") @Min(0) @Nullable Integer version, Plans.RepertoireQuery query) {
        return plans.repertoire(id, version, query);
    }

    @GET
    @Path("/castells")
    @OpenTo({TEAM, READER})
    @Operation(summary = "Every template that the colla can plan")
    public List<Templates.TemplateView> listTemplates(@RestPath UUID id) {
        return templates.list(id);
    }

    @PUT
    @Path("/castells/{castell}")
    @OpenTo(TEAM)
    @Operation(summary = "Store a template of the colla's own, or its own version of a usual one")
    @Parameter(ref = "IdempotencyKey")
    public Templates.TemplateView storeTemplate(
            @RestPath UUID id, @RestPath String castell, Templates.NewTemplate template) {
        return templates.store(id, castell, template);
    }

    @DELETE
    @Path("/castells/{castell}")
    @OpenTo(TEAM)
    @Operation(summary = "Delete a template of the colla's own")
    @Parameter(ref = "IdempotencyKey")
    public void deleteTemplate(@RestPath UUID id, @RestPath String castell) {
        templates.delete(id, castell);
    }

    @GET
    @Path("/synonyms")
    @OpenTo({TEAM, READER})
    @Operation(summary = "The colla's own words for positions")
    public Templates.OwnWords readSynonyms(@RestPath UUID id) {
        return templates.synonyms(id);
    }

    @PUT
    @Path("/synonyms")
    @OpenTo(TEAM)
    @Operation(summary = "Replace the colla's own words for positions, which count only when planning")
    @Parameter(ref = "IdempotencyKey")
    public Templates.OwnWords replaceSynonyms(@RestPath UUID id, Templates.OwnWords words) {
        return templates.replaceSynonyms(id, words);
    }
}
