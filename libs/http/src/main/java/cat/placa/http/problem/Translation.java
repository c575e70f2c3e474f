package cat.placa.http.problem;

import java.util.Optional;

/** Recognises the exceptions that are refusals in all but type, such as those of a service's rules. */
@FunctionalInterface
public interface Translation {
    Optional<Refusal> refusalFor(Throwable failure);
}
