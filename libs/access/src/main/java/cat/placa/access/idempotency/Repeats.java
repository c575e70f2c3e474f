package cat.placa.access.idempotency;

import cat.placa.access.token.Caller;
import cat.placa.access.token.Sha256;
import cat.placa.access.token.Token;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Unremovable;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.HexFormat;

/** Recognises the current request as a repeat of an earlier one. */
@Singleton
@Unremovable
public class Repeats {
    private static final String REFUSAL = Repeats.class.getName();

    private final Caller caller;
    private final StoredResponses responses;
    private final RoutingContext exchange;

    Repeats(Caller caller, StoredResponses responses, RoutingContext exchange) {
        this.caller = caller;
        this.responses = responses;
        this.exchange = exchange;
    }

    /** Whether a request that is refused has a stored response. It may then have that, and can do nothing else. */
    public boolean allowOnlyReplay(Refusal otherwise) {
        exchange.put(REFUSAL, otherwise);
        return caller.idempotencyKey(1)
                .filter(key -> responses.has(idOf(caller.token(), key)))
                .isPresent();
    }

    /** The response may have expired since it was seen. */
    void requireMayWrite() {
        if (exchange.get(REFUSAL) instanceof Refusal refused) {
            throw refused;
        }
    }

    String idOf(Token credential, String key) {
        return HexFormat.of().formatHex(Sha256.of("id", credential.secret(), caller.route(), key));
    }
}
