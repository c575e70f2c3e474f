package cat.placa.chess.http;

import static java.util.Objects.requireNonNullElse;

import io.quarkiverse.resteasy.problem.HttpProblem;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Query parameters, read by hand because the framework answers a bad one with a bare 404. */
public final class Parameters {
    private Parameters() {}

    public static String required(String name, @Nullable String value) {
        if (value == null) {
            throw Problems.of(400, "missing-parameter", "The query parameter '%s' is missing.".formatted(name));
        }
        return value;
    }

    public static OptionalInt whole(String name, @Nullable String value, int least, int most) {
        if (value == null) {
            return OptionalInt.empty();
        }
        if (!value.matches("\\d{1,10}") || Long.parseLong(value) < least || Long.parseLong(value) > most) {
            throw invalid(name, value, "a whole number from %d to %d".formatted(least, most));
        }
        return OptionalInt.of(Integer.parseInt(value));
    }

    public static boolean flag(String name, @Nullable String value) {
        return switch (requireNonNullElse(value, "false")) {
            case "", "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw invalid(name, String.valueOf(value), "true or false");
        };
    }

    public static HttpProblem invalid(String name, String value, String expected) {
        return Problems.of(400, "invalid-parameter", "'%s' is '%s', but must be %s.".formatted(name, value, expected));
    }
}
