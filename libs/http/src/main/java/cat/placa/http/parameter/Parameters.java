package cat.placa.http.parameter;

import cat.placa.http.json.StrictJson;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The checks on a parameter that its type cannot make. */
public final class Parameters {
    private static final Pattern UUID_FORM = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?\\d{1,10}");

    private Parameters() {}

    public static <T> T required(String name, @Nullable T value) {
        if (value == null) {
            throw Refusal.invalid(
                    HttpErrorCode.MISSING_PARAMETER, "The query parameter '%s' is missing.".formatted(name));
        }
        return value;
    }

    /** For a bound that is a setting, and so cannot stand in {@code @Max}. */
    public static int within(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw invalid(name, value, wholeNumber(least, most));
        }
        return value;
    }

    public static int wholeNumber(String name, String text, long least, long most) {
        if (!WHOLE_NUMBER.matcher(text).matches() || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw invalid(name, text, wholeNumber(least, most));
        }
        return Integer.parseInt(text);
    }

    public static boolean flag(String name, String text) {
        return switch (text) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw invalid(name, text, "true or false");
        };
    }

    /** An enum's constant by its name, in any case. */
    public static <T> T choice(String name, String value, Class<T> type) {
        List<T> choices = List.of(type.getEnumConstants());
        return choices.stream()
                .filter(choice -> StrictJson.nameOf(choice).equalsIgnoreCase(value))
                .findAny()
                .orElseThrow(() -> invalid(name, value, StrictJson.describe(type)));
    }

    /** A malformed id stands for one that nothing has, and so gets the same 404. */
    public static UUID id(String value) {
        return uuid(value).orElse(new UUID(0, 0));
    }

    /** Stricter than {@link UUID#fromString}, which takes {@code 1-1-1-1-1}. */
    public static Optional<UUID> uuid(String value) {
        return UUID_FORM.matcher(value).matches() ? Optional.of(UUID.fromString(value)) : Optional.empty();
    }

    /** Only with its offset from UTC, since nobody knows in which zone a caller is. */
    public static Optional<Instant> instant(String value) {
        try {
            return Optional.of(OffsetDateTime.parse(value))
                    .filter(time -> time.getYear() >= 1900 && time.getYear() < 3000)
                    .map(OffsetDateTime::toInstant);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    public static Refusal invalid(String name, Object value, String expected) {
        return Refusal.invalid(
                HttpErrorCode.INVALID_PARAMETER, "'%s' is '%s', but must be %s.".formatted(name, value, expected));
    }

    static String wholeNumber(long least, long most) {
        if (most < Integer.MAX_VALUE) {
            return "a whole number from %d to %d".formatted(least, most);
        }
        return least > Integer.MIN_VALUE ? "a whole number, %d or more".formatted(least) : "a whole number";
    }
}
