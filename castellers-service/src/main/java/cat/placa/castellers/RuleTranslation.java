package cat.placa.castellers;

import cat.placa.castellers.castell.PlanException;
import cat.placa.castellers.roster.RosterException;
import cat.placa.http.Refusal;
import cat.placa.http.Translation;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Optional;

@Singleton
class RuleTranslation implements Translation {
    @Override
    public Optional<Refusal> refusalFor(Throwable failure) {
        if (failure instanceof RosterException refused) {
            return Optional.of(Refusal.invalid(
                    refused.problem().fault().code(), refused.problem().message(Locale.ENGLISH)));
        }
        return failure instanceof PlanException refused
                ? Optional.of(Refusal.invalid(refused.code(), refused.getMessage()))
                : Optional.empty();
    }
}
