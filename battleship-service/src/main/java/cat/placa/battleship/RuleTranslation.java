package cat.placa.battleship;

import cat.placa.battleship.rules.RuleException;
import cat.placa.http.problem.Refusal;
import cat.placa.http.problem.Translation;
import jakarta.inject.Singleton;
import java.util.Optional;

@Singleton
class RuleTranslation implements Translation {
    @Override
    public Optional<Refusal> refusalFor(Throwable failure) {
        return failure instanceof RuleException broken
                ? Optional.of(new Refusal(
                        broken.isConflict() ? Refusal.Reason.CONFLICT : Refusal.Reason.INVALID,
                        broken.code(),
                        broken.getMessage()))
                : Optional.empty();
    }
}
