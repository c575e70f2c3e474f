package cat.placa.castellers.planning;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.Colles;
import cat.placa.castellers.http.Problems;
import cat.placa.castellers.lineup.CastellName;
import cat.placa.castellers.lineup.Catalogue;
import cat.placa.castellers.lineup.Synonyms;
import cat.placa.castellers.lineup.Template;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import io.vertx.core.http.HttpServerRequest;
import jakarta.transaction.Transactional;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/colles/{id}")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Planning")
public class TemplateResource {
    public record NewTemplate(
            List<Template.Tier> trunk, @Nullable List<Template.Crew> nucleus) {}

    @Schema(name = "Castell")
    public record TemplateView(
            String castell,

            @Schema(description = "Whether the colla stored it")
            boolean own,

            List<Template.Tier> trunk,
            List<Template.Crew> nucleus) {
        static TemplateView of(Template template, boolean own) {
            return new TemplateView(template.castell(), own, template.trunk(), template.nucleus());
        }
    }

    public record OwnWords(
            @Schema(description = "For each position, the colla's other words for it")
            Map<String, List<String>> synonyms) {}

    private final Colles colles;
    private final Limits limits;
    private final int maxTemplates;

    TemplateResource(Colles colles, Limits limits, Settings settings) {
        this.colles = colles;
        this.limits = limits;
        this.maxTemplates = settings.maxTemplates();
    }

    @GET
    @Path("/castells")
    @Transactional
    @Operation(summary = "Every template that the colla can plan")
    public List<TemplateView> templates(@RestPath String id, @Context HttpServerRequest http) {
        List<Template> own = TemplateRow.allOf(colles.forReading(id, http));
        return new Catalogue(own)
                .all().stream()
                        .map(template -> TemplateView.of(template, own.contains(template)))
                        .toList();
    }

    @PUT
    @Path("/castells/{castell}")
    @Operation(summary = "Store a template of the colla's own, or its own version of a usual one")
    @APIResponseSchema(TemplateView.class)
    public byte[] store(
            @RestPath String id, @RestPath String castell, NewTemplate request, @Context HttpServerRequest http) {
        return colles.change(id, http, request, colla -> {
            Template template = Template.written(
                    castell, request.trunk(), requireNonNullElse(request.nucleus(), List.of()), limits);
            TemplateRow.store(colla, template);
            if (TemplateRow.count("id.collaId", colla.id()) > maxTemplates) {
                throw Problems.of(
                        409,
                        "too-many-templates",
                        "A colla has at most %d templates. Delete one first.".formatted(maxTemplates));
            }
            return TemplateView.of(template, true);
        });
    }

    @DELETE
    @Path("/castells/{castell}")
    @Operation(summary = "Delete a template of the colla's own")
    public void delete(@RestPath String id, @RestPath String castell, @Context HttpServerRequest http) {
        colles.change(id, http, "", colla -> {
            if (!TemplateRow.deleteById(
                    new TemplateRow.Key(colla.id(), CastellName.usual(Spelling.name(castell, limits))))) {
                throw Problems.of(404, "template-not-found", "The colla has no template of its own with this name.");
            }
            return "";
        });
    }

    @GET
    @Path("/synonyms")
    @Transactional
    @Operation(summary = "The colla's own words for positions")
    public OwnWords synonyms(@RestPath String id, @Context HttpServerRequest http) {
        return new OwnWords(colles.forReading(id, http).synonyms());
    }

    @PUT
    @Path("/synonyms")
    @Operation(summary = "Replace the colla's own words for positions, which count only when planning")
    @APIResponseSchema(OwnWords.class)
    public byte[] replaceSynonyms(@RestPath String id, OwnWords request, @Context HttpServerRequest http) {
        return colles.change(id, http, request, colla -> {
            colla.replaceSynonyms(Synonyms.written(request.synonyms(), limits));
            return new OwnWords(colla.synonyms());
        });
    }
}
