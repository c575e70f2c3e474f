package cat.placa.castellers.access;

import cat.placa.castellers.Settings;
import cat.placa.castellers.http.DatabaseOutage;
import cat.placa.castellers.http.Problems;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Runs a write in a transaction, at most once for each idempotency key. The key is claimed in the same transaction, so
 * a write that is refused or cut short leaves it free.
 */
@ApplicationScoped
public class Writes {
    private final ObjectMapper json;
    private final Duration retention;

    Writes(ObjectMapper json, Settings settings) {
        this.json = json;
        this.retention = settings.idempotencyRetention();
    }

    /**
     * The result of {@code write} as JSON, or that of its first run. A result holds no person's name: erasing
     * someone then need not forget the key, which would let a late repeat bring them back.
     *
     * @param request whatever tells this request from another to the same route
     */
    @Transactional
    public byte[] once(Caller caller, UUID colla, Object request, Supplier<?> write) {
        Token credential = caller.token();
        Optional<String> key = caller.idempotencyKey();
        if (key.isEmpty()) {
            return encode(write.get());
        }
        String id = HexFormat.of().formatHex(Sha256.of("id", credential.secret(), caller.route(), key.get()));
        byte[] requestHash = Sha256.of(credential.secret(), new String(encode(request), StandardCharsets.UTF_8));
        Seal seal = new Seal(credential, key.get());
        if (!StoredAnswer.claim(id, requestHash, retention)) {
            return seal.open(firstAnswer(id, requestHash));
        }
        byte[] answer = encode(write.get());
        StoredAnswer.fill(id, seal.close(answer), colla);
        return answer;
    }

    @Scheduled(every = "${castellers.clean-up-interval}", delayed = "${castellers.clean-up-interval}")
    void forgetExpired() {
        DatabaseOutage.skipDuring(() -> QuarkusTransaction.requiringNew().run(StoredAnswer::deleteExpired));
    }

    private static byte[] firstAnswer(String id, byte[] requestHash) {
        StoredAnswer first = StoredAnswer.findById(id);
        if (!Arrays.equals(first.requestHash, requestHash)) {
            throw Problems.of(
                    422,
                    "idempotency-key-reused",
                    "This 'Idempotency-Key' was used for another body. Use a new key for each new request.");
        }
        return first.sealedBody;
    }

    private byte[] encode(Object value) {
        try {
            return json.writeValueAsBytes(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
