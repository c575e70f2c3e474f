package cat.placa.access.idempotency;

import cat.placa.access.token.Caller;
import cat.placa.access.token.Sha256;
import cat.placa.access.token.Token;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The key is claimed in the write's own transaction, so a write that is refused or cut short leaves it free. */
@Idempotent
@Interceptor
@Priority(Interceptor.Priority.APPLICATION)
class IdempotencyInterceptor {
    /** Stands for the body of a request that has none, and for the result of a void method. */
    private static final String NOTHING = "";

    private final Caller caller;
    private final StoredResponses answers;
    private final ObjectMapper json;
    private final Event<ResponseStored> stored;

    IdempotencyInterceptor(Caller caller, StoredResponses answers, ObjectMapper json, Event<ResponseStored> stored) {
        this.caller = caller;
        this.answers = answers;
        this.json = json;
        this.stored = stored;
    }

    @AroundInvoke
    @Nullable
    Object once(InvocationContext write) throws Exception {
        boolean returnsToken = write.getInterceptorBinding(Idempotent.class).returnsToken();
        Optional<String> key = caller.idempotencyKey(returnsToken ? Caller.LONG_KEY_LENGTH : 1);
        if (key.isEmpty()) {
            return write.proceed();
        }
        Token credential = argument(write, Token.class).orElseThrow();
        Object body = argument(write, Record.class).map(Object.class::cast).orElse(NOTHING);
        String id = HexFormat.of().formatHex(Sha256.of("id", credential.secret(), caller.route(), key.get()));
        // Through bytes, in which Jackson escapes emoji: the stored hashes were made so.
        byte[] requestHash =
                Sha256.of(credential.secret(), new String(json.writeValueAsBytes(body), StandardCharsets.UTF_8));
        ResponseCipher cipher = new ResponseCipher(credential, key.get());
        if (!answers.claim(id, requestHash)) {
            return replay(cipher.decrypt(answers.first(id, requestHash)), write.getMethod());
        }
        Object result = write.proceed();
        answers.fill(id, cipher.encrypt(json.writeValueAsBytes(requireNonNullElse(result, NOTHING))));
        stored.fire(new ResponseStored(id, argument(write, UUID.class).orElseThrow()));
        return result;
    }

    private @Nullable Object replay(byte[] answer, Method write) throws IOException {
        return write.getReturnType() == void.class
                ? null
                : json.readValue(answer, json.constructType(write.getGenericReturnType()));
    }

    private static <T> Optional<T> argument(InvocationContext write, Class<T> type) {
        return Stream.of(write.getParameters())
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst();
    }
}
