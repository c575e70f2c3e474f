package cat.placa.castellers.gathering.lineup;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;
import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.gathering.rules.Blueprint;
import cat.placa.castellers.gathering.rules.Turnout;
import cat.placa.castellers.planning.HeightRulesView;
import cat.placa.castellers.planning.Plans;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A castell to draft, or a trial that copies the people of a line-up. */
@Schema(examples = "{\"castell\": \"4d7\"}")
public record NewLineup(
        @Schema(description = "Needed unless there is 'from'", examples = "4d7") @Nullable
        String castell,

        Plans.@Nullable Pinya pinya,
        @Nullable Boolean nucleus,
        @Nullable HeightRulesView heightRules,

        @JsonInclude(NON_NULL) @Schema(description = "The most that are filled, from 1 to 9") @Nullable
        Integer cordons,

        @JsonInclude(NON_NULL) Turnout.@Nullable Among among,

        @JsonInclude(NON_NULL) @Schema(description = "Such as 'caminant'") @Nullable
        String label,

        @JsonInclude(NON_NULL) @Schema(description = "For a trial: a line-up of this gathering") @Nullable
        UUID from,

        @JsonInclude(NON_NULL) @Schema(description = "A trial's highest floor. The baixos are 1") @Nullable
        Integer upToFloor) {
    public NewLineup {
        if (from == null && castell == null) {
            throw Refusal.invalid(HttpErrorCode.MISSING_FIELD, "'castell' is missing. A trial gives 'from' instead.");
        }
        if (from == null && upToFloor != null) {
            throw Refusal.invalid(HttpErrorCode.MISSING_FIELD, "'upToFloor' needs 'from', the line-up to try.");
        }
        if (from != null && among != null) {
            throw Refusal.invalid(
                    HttpErrorCode.INVALID_FIELD, "A trial has the people of 'from', and takes no 'among'.");
        }
    }

    Blueprint blueprintOf(Template template, Limits limits) {
        return new Blueprint(
                template,
                Plans.extentOf(pinya, nucleus, cordons),
                HeightRulesView.validated(heightRules, limits),
                cordons == null ? null : Plans.cordonsOf(cordons),
                null,
                /* withoutFolre= */ false);
    }

    /** A trial keeps the rules and the cordons of its line-up, unless it has its own. */
    Blueprint trialOf(Blueprint whole, Limits limits) {
        Blueprint asked = blueprintOf(whole.template(), limits);
        int top = whole.template().topFloor();
        int floor = requireNonNullElse(upToFloor, top);
        // The pinya is floor 0, and does not stand without its baixos.
        int lowest = asked.extent() == Extent.TRUNK ? 1 : 0;
        if (floor < lowest || floor > top) {
            throw Refusal.invalid(HttpErrorCode.INVALID_FIELD, "'upToFloor' must be from 1 to %d.".formatted(top));
        }
        int base = whole.template().trunk().stream()
                .mapToInt(Template.Tier::floor)
                .min()
                .orElseThrow();
        return new Blueprint(
                whole.template(),
                asked.extent(),
                heightRules == null ? whole.heightRules() : asked.heightRules(),
                cordons == null ? whole.cordons() : asked.cordons(),
                floor == top ? null : Math.max(floor, base),
                /* withoutFolre= */ asked.extent() == Extent.TRUNK);
    }
}
