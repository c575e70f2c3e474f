package cat.placa.castellers;

import cat.placa.castellers.planning.rules.castell.PlanException;
import cat.placa.castellers.gathering.rules.EditException;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.http.problem.Refusal;
import cat.placa.http.problem.Translation;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Singleton
class RuleTranslation implements Translation {
    @Override
    public Optional<Refusal> refusalFor(Throwable failure) {
        if (failure instanceof RosterException refused) {
            return Optional.of(Refusal.invalid(
                    refused.problem().fault().code(), refused.problem().message(Locale.ENGLISH)));
        }
        if (failure instanceof EditException refused) {
            return Optional.of(refusalFor(refused.why(), refused.getMessage()));
        }
        return failure instanceof PlanException refused
                ? Optional.of(Refusal.invalid(refused.code(), refused.getMessage()))
                : Optional.empty();
    }

    private static Refusal refusalFor(EditException.Cause cause, @Nullable String message) {
        return switch (cause) {
            case UNKNOWN_SLOT -> Refusal.invalid("unknown-slot", message);
            case UNKNOWN_PERSON -> new Refusal(Refusal.Reason.NOT_FOUND, "person-not-found", message);
            case PERSON_UNAVAILABLE -> Refusal.conflict("person-unavailable", message);
            case CANNOT_STAND_THERE -> Refusal.conflict("cannot-stand-there", message);
            case SLOT_VACANT -> Refusal.conflict("slot-vacant", message);
        };
    }
}
