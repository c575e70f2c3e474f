package cat.placa.http.multipart;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.MimeIOException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.stream.RecursionMode;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a {@code multipart/form-data} body, one after another. Where the body is malformed or cut short, finding
 * a part or reading it throws a {@link MimeIOException}.
 */
public final class MultipartForm {

    private static final MimeConfig STRICT = MimeConfig.custom()
            .setStrictParsing(true)
            .setMaxLineLen(-1)
            .setMaxContentLen(-1)
            .build();

    /** It can be read only until the next one is found. */
    public record Part(String field, @Nullable String filename, InputStream content) {}

    private final MimeTokenStream parts = new MimeTokenStream(STRICT);
    private final Map<String, String> disposition = new HashMap<>();

    public MultipartForm(InputStream body, String contentType) {
        parts.parseHeadless(body, contentType);
    }

    public static boolean isType(String contentType) {
        return contentType.toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
    }

    /** Returns the next part, or null after the last one. */
    public @Nullable Part next() throws IOException {
        try {
            for (EntityState state = parts.next(); state != EntityState.T_END_OF_STREAM; state = parts.next()) {
                if (state == EntityState.T_START_BODYPART) {
                    disposition.clear();
                    parts.setRecursionMode(RecursionMode.M_NO_RECURSE);
                } else if (state == EntityState.T_FIELD
                        && parts.getField().getName().equalsIgnoreCase("Content-Disposition")) {
                    readDisposition();
                } else if (state == EntityState.T_BODY) {
                    return part();
                }
            }
            return null;
        } catch (MimeException malformed) {
            throw new MimeIOException(malformed);
        }
    }

    /** A form's names are in UTF-8, where the parser expects a mail's ASCII. */
    private void readDisposition() {
        RawField field = new RawField(
                "Content-Disposition", new String(parts.getField().getRaw().toByteArray(), StandardCharsets.UTF_8));
        for (NameValuePair parameter :
                RawFieldParser.DEFAULT.parseRawBody(field).getParams()) {
            disposition.put(parameter.getName().toLowerCase(Locale.ROOT), parameter.getValue());
        }
    }

    private Part part() throws MimeException {
        String field = disposition.get("name");
        if (field == null) {
            throw new MimeException("A part has no name");
        }
        return new Part(field, disposition.get("filename"), parts.getDecodedInputStream());
    }
}
