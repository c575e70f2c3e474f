package cat.placa.castellers;

import cat.placa.castellers.gathering.rules.EditException;
import cat.placa.castellers.planning.rules.castell.PlanException;
import cat.placa.castellers.roster.rules.RosterException;
import cat.placa.castellers.rules.ErrorCode;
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
                    ErrorCode.valueOf(refused.problem()
                            .fault()
                            .code()
                            .toUpperCase(Locale.ROOT)
                            .replace('-', '_')),
                    refused.problem().message(Locale.ENGLISH)));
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
            case UNKNOWN_SLOT -> Refusal.invalid(ErrorCode.UNKNOWN_SLOT, message);
            case UNKNOWN_PERSON -> new Refusal(Refusal.Reason.NOT_FOUND, ErrorCode.PERSON_NOT_FOUND, message);
            case PERSON_UNAVAILABLE -> Refusal.conflict(ErrorCode.PERSON_UNAVAILABLE, message);
            case CANNOT_STAND_THERE -> Refusal.conflict(ErrorCode.CANNOT_STAND_THERE, message);
            case SLOT_VACANT -> Refusal.conflict(ErrorCode.SLOT_VACANT, message);
        };
    }
}
