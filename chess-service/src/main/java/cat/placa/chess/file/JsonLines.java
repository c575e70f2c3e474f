package cat.placa.chess.file;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.stream.Stream;

/** Writes NDJSON: one JSON value on each line. */
@Singleton
class JsonLines {
    static final String MEDIA_TYPE = "application/x-ndjson";

    private static final int USUAL_BYTES = 1 << 14;

    private final ObjectMapper json;

    JsonLines(ObjectMapper json) {
        this.json = json;
    }

    byte[] of(Stream<?> values) {
        ByteArrayBuilder bytes = new ByteArrayBuilder(USUAL_BYTES);
        try (JsonGenerator lines = json.createGenerator(bytes).setRootValueSeparator(null)) {
            for (Iterator<?> rest = values.iterator(); rest.hasNext(); ) {
                json.writeValue(lines, rest.next());
                lines.writeRaw('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
