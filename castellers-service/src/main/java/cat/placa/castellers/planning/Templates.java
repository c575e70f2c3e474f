package cat.placa.castellers.planning;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import cat.placa.access.idempotency.Idempotent;
import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.CollaLocks;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.planning.TemplateParts.CrewView;
import cat.placa.castellers.planning.TemplateParts.InnerPilarView;
import cat.placa.castellers.planning.TemplateParts.TierView;
import cat.placa.castellers.planning.rules.castell.CastellName;
import cat.placa.castellers.planning.rules.castell.Catalogue;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A colla's own castells, and its own words for positions. */
@ApplicationScoped
@Transactional
public class Templates {
    public record NewTemplate(
            List<TierView> trunk,
            @Nullable List<CrewView> nucleus,
            @JsonInclude(NON_NULL) @Nullable List<TierView> folre,
            @JsonInclude(NON_NULL) @Nullable InnerPilarView innerPilar,
            @JsonInclude(NON_NULL) @Nullable HeightRulesView heightRules) {
        Template named(String castell) {
            return new Template(
                    castell,
                    TierView.toTiers(trunk),
                    CrewView.toCrews(requireNonNullElse(nucleus, List.of())),
                    folre == null ? null : TierView.toTiers(folre),
                    innerPilar == null ? null : innerPilar.toPilar(),
                    heightRules == null ? null : heightRules.toRules());
        }
    }

    @Schema(name = "Castell")
    public record TemplateView(
            String castell,

            @Schema(description = "Whether the colla stored it")
            boolean own,

            List<TierView> trunk,
            List<CrewView> nucleus,
            @JsonInclude(NON_NULL) @Nullable List<TierView> folre,
            @JsonInclude(NON_NULL) @Nullable InnerPilarView innerPilar,
            @JsonInclude(NON_NULL) @Nullable HeightRulesView heightRules) {
        static TemplateView of(Template template, boolean own) {
            return new TemplateView(
                    template.castell(),
                    own,
                    TierView.allOf(template.trunk()),
                    CrewView.allOf(template.nucleus()),
                    template.folre() == null ? null : TierView.allOf(template.folre()),
                    template.innerPilar() == null ? null : InnerPilarView.of(template.innerPilar()),
                    template.heightRules() == null ? null : HeightRulesView.of(template.heightRules()));
        }
    }

    public record OwnWords(
            @Schema(description = "For each position, the colla's other words for it")
            Map<String, List<String>> synonyms) {}

    private final CollaLocks locks;
    private final Limits limits;
    private final int maxTemplates;

    Templates(CollaLocks locks, Limits limits, Settings settings) {
        this.locks = locks;
        this.limits = limits;
        this.maxTemplates = settings.maxTemplates();
    }

    List<TemplateView> list(UUID id) {
        List<Template> own = TemplateRow.allOf(CollaRows.read(id));
        return new Catalogue(own)
                .all().stream()
                        .map(template -> TemplateView.of(template, own.contains(template)))
                        .toList();
    }

    @Idempotent
    TemplateView store(UUID id, String castell, @Idempotent.Body NewTemplate request) {
        CollaRow colla = locks.exclusive(id);
        Template template = request.named(castell).validated(limits);
        TemplateRow.store(colla, template);
        if (TemplateRow.count("id.collaId", id) > maxTemplates) {
            throw Refusal.conflict(
                    ErrorCode.TOO_MANY_TEMPLATES,
                    "A colla has at most %d templates. Delete one first.".formatted(maxTemplates));
        }
        return TemplateView.of(template, true);
    }

    @Idempotent
    void delete(UUID id, String castell) {
        locks.exclusive(id);
        if (!TemplateRow.deleteById(new TemplateRow.Key(id, CastellName.normalise(Spelling.name(castell, limits))))) {
            throw Refusal.notFound(
                    ErrorCode.TEMPLATE_NOT_FOUND, "The colla has no template of its own with this name.");
        }
    }

    OwnWords synonyms(UUID id) {
        return new OwnWords(CollaRows.read(id).synonyms());
    }

    @Idempotent
    OwnWords replaceSynonyms(UUID id, @Idempotent.Body OwnWords words) {
        CollaRow colla = locks.exclusive(id);
        colla.replaceSynonyms(Synonyms.validated(words.synonyms(), limits));
        return new OwnWords(colla.synonyms());
    }
}
