package cat.placa.access.sample;

import cat.placa.access.AccessErrorCode;
import cat.placa.access.token.Guard;
import cat.placa.access.token.PathIds;
import cat.placa.access.token.Token;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Unremovable;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.UUID;

@ApplicationScoped
@Unremovable
class OwnerGuard implements Guard<Owner> {
    @Override
    @Transactional
    public UUID admit(Owner declared, Token token, PathIds path) {
        return Counter.<Counter>findByIdOptional(path.get("id"))
                .filter(counter -> token.matches(counter.tokenHash))
                .map(counter -> counter.id)
                .orElseThrow(
                        () -> Refusal.unknownCaller(AccessErrorCode.WRONG_TOKEN, "The token is not this counter's."));
    }
}
