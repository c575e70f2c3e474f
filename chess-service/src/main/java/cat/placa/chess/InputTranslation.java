package cat.placa.chess;

import cat.placa.chess.rules.BadInputException;
import cat.placa.http.problem.Refusal;
import cat.placa.http.problem.Translation;
import jakarta.inject.Singleton;
import java.util.Optional;

@Singleton
class InputTranslation implements Translation {
    @Override
    public Optional<Refusal> refusalFor(Throwable failure) {
        return failure instanceof BadInputException bad
                ? Optional.of(Refusal.invalid(bad.code(), bad.getMessage()))
                : Optional.empty();
    }
}
