package cat.placa.castellers.planning;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.castellers.planning.rules.castell.Template;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The parts of a {@link Template}, as the API takes and shows them. */
public final class TemplateParts {

    @Schema(name = "Tier")
    public record TierView(String position, int floor, int count) {
        static List<TierView> allOf(List<Template.Tier> tiers) {
            return tiers.stream()
                    .map(tier -> new TierView(tier.position(), tier.floor(), tier.count()))
                    .toList();
        }

        static List<Template.Tier> toTiers(List<TierView> tiers) {
            return tiers.stream()
                    .map(tier -> new Template.Tier(tier.position, tier.floor, tier.count))
                    .toList();
        }
    }

    @Schema(name = "Crew")
    public record CrewView(String position, int count) {
        static List<CrewView> allOf(List<Template.Crew> crews) {
            return crews.stream()
                    .map(crew -> new CrewView(crew.position(), crew.count()))
                    .toList();
        }

        static List<Template.Crew> toCrews(List<CrewView> crews) {
            return crews.stream()
                    .map(crew -> new Template.Crew(crew.position, crew.count))
                    .toList();
        }
    }

    @Schema(name = "InnerPilar")
    public record InnerPilarView(
            int floors, @JsonInclude(NON_NULL) @Nullable String top) {
        static InnerPilarView of(Template.InnerPilar pilar) {
            return new InnerPilarView(pilar.floors(), pilar.top());
        }

        Template.InnerPilar toPilar() {
            return new Template.InnerPilar(floors, top);
        }
    }

    private TemplateParts() {}
}
