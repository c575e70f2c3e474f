package cat.placa.castellers.topics;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.upload.FileUploaded;
import cat.placa.castellers.upload.UnusableEvent;
import cat.placa.http.Parameters;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An event as it came from the topic. Unknown fields are ignored. */
final class ReceivedEvent {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final Pattern WHITE_SPACE = Pattern.compile("\\s");

    private final JsonNode fields;
    private final FileUploaded event;

    ReceivedEvent(byte @Nullable [] value, long recordTimestamp) {
        this.fields = parse(value);
        Instant uploadedAt =
                text(fields, "uploadedAt").map(ReceivedEvent::instant).orElse(Instant.ofEpochMilli(recordTimestamp));
        this.event = new FileUploaded(
                id(fields, "id"), id(fields, "colla"), text(fields, "filename").orElse(null), storable(uploadedAt));
    }

    FileUploaded event() {
        return event;
    }

    byte[] inlineFile(long limit) {
        String base64 = text(fields, "contentBase64")
                .orElseThrow(() -> unreadable("'contentBase64' is missing, and no stored upload has this id."));
        byte[] file;
        try {
            // The base64 command wraps its lines. The MIME decoder would allow that, but skips any other mistake too.
            file = Base64.getDecoder()
                    .decode(WHITE_SPACE
                            .matcher(base64)
                            .replaceAll("")
                            .replace('-', '+')
                            .replace('_', '/'));
        } catch (IllegalArgumentException e) {
            throw unreadable("'contentBase64' is not Base64.");
        }
        if (file.length > limit) {
            throw new UnusableEvent(
                    "too-large",
                    "The inline file has %d bytes, and the limit is %d. Upload it through HTTP."
                            .formatted(file.length, limit));
        }
        return file;
    }

    private static JsonNode parse(byte @Nullable [] value) {
        try {
            JsonNode fields = JSON.readTree(requireNonNullElse(value, new byte[0]));
            if (!fields.isObject()) {
                throw unreadable("The value is not a JSON object.");
            }
            return fields;
        } catch (IOException e) {
            throw unreadable("The value is not valid JSON.");
        }
    }

    private static Optional<String> text(JsonNode fields, String name) {
        if (fields.hasNonNull(name) && !fields.get(name).isTextual()) {
            throw unreadable("'%s' is not a string.".formatted(name));
        }
        return Optional.ofNullable(fields.path(name).textValue());
    }

    private static UUID id(JsonNode fields, String name) {
        return text(fields, name)
                .flatMap(Parameters::uuid)
                .orElseThrow(() -> unreadable("'%s' is missing or not a UUID.".formatted(name)));
    }

    private static Instant instant(String text) {
        try {
            return OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeException e) {
            throw unreadable("'uploadedAt' is not a time with a zone, such as 2026-09-24T12:00:00Z.");
        }
    }

    /** Within what PostgreSQL can hold. The database then brings a time in the future back to now. */
    private static Instant storable(Instant time) {
        Instant tomorrow = Instant.now().plus(Duration.ofDays(1));
        return Collections.min(List.of(tomorrow, Collections.max(List.of(Instant.EPOCH, time))));
    }

    private static UnusableEvent unreadable(String reason) {
        return new UnusableEvent("unreadable-event", reason);
    }
}
