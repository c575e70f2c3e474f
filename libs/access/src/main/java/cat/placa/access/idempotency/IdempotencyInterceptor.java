package cat.placa.access.idempotency;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.token.Caller;
import cat.placa.access.token.Sha256;
import cat.placa.access.token.Token;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Event;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InvocationContext;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The key is claimed in the write's own transaction, so a write that is refused or cut short leaves it free. */
@Idempotent
@Interceptor
@Priority(Interceptor.Priority.APPLICATION)
class IdempotencyInterceptor {
    /** Stands for the body of a request that has none, and for the result of a void method. */
    private static final String NOTHING = "";

    private final Caller caller;
    private final Repeats repeats;
    private final StoredResponses responses;
    private final ObjectMapper json;
    private final Event<ResponseStored> stored;

    IdempotencyInterceptor(
            Caller caller,
            Repeats repeats,
            StoredResponses responses,
            ObjectMapper json,
            Event<ResponseStored> stored) {
        this.caller = caller;
        this.repeats = repeats;
        this.responses = responses;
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
        Token credential = argument(write, Idempotent.Credential.class)
                .map(Token.class::cast)
                .orElseGet(caller::token);
        Object body = argument(write, Idempotent.Body.class).orElse(NOTHING);
        String id = repeats.idOf(credential, key.get());
        // Through bytes, in which Jackson escapes emoji: the stored hashes were made so.
        byte[] requestHash =
                Sha256.of(credential.secret(), new String(json.writeValueAsBytes(body), StandardCharsets.UTF_8));
        ResponseCipher cipher = new ResponseCipher(credential, key.get());
        if (!responses.claim(id, requestHash)) {
            return replay(cipher.decrypt(responses.first(id, requestHash)), write.getMethod());
        }
        repeats.requireMayWrite();
        Object result = write.proceed();
        responses.fill(id, cipher.encrypt(json.writeValueAsBytes(requireNonNullElse(result, NOTHING))));
        stored.fire(new ResponseStored(id));
        return result;
    }

    private @Nullable Object replay(byte[] response, Method write) throws IOException {
        return write.getReturnType() == void.class
                ? null
                : json.readValue(response, json.constructType(write.getGenericReturnType()));
    }

    private static Optional<Object> argument(InvocationContext write, Class<? extends Annotation> mark) {
        Parameter[] parameters = write.getMethod().getParameters();
        return IntStream.range(0, parameters.length)
                .filter(i -> parameters[i].isAnnotationPresent(mark))
                .mapToObj(i -> write.getParameters()[i])
                .findAny();
    }
}
