package cat.placa.chess.file.upload;

import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.stream.RecursionMode;
import org.jspecify.annotations.Nullable;

/** The files of a {@code multipart/form-data} body, one after another. */
final class Form {
    private static final MimeConfig STRICT = MimeConfig.custom()
            .setStrictParsing(true)
            .setMaxLineLen(-1)
            .setMaxContentLen(-1)
            .build();

    private final MimeTokenStream parts = new MimeTokenStream(STRICT);
    private final Map<String, String> disposition = new HashMap<>();

    Form(InputStream body, String contentType) {
        parts.parseHeadless(body, contentType);
    }

    static boolean isType(String contentType) {
        return contentType.toLowerCase(Locale.ROOT).startsWith("multipart/form-data");
    }

    static BadInputException malformed() {
        return new BadInputException(
                ErrorCode.INVALID_FORM, "A form must be complete and hold files, as in curl -F file=@games.pgn.");
    }

    /** Returns the next file, or null after the last one. */
    @Nullable
    SentFile next() throws IOException {
        try {
            for (EntityState state = parts.next(); state != EntityState.T_END_OF_STREAM; state = parts.next()) {
                if (state == EntityState.T_START_BODYPART) {
                    disposition.clear();
                    parts.setRecursionMode(RecursionMode.M_NO_RECURSE);
                } else if (state == EntityState.T_FIELD
                        && parts.getField().getName().equalsIgnoreCase("Content-Disposition")) {
                    readDisposition();
                } else if (state == EntityState.T_BODY && !"".equals(disposition.get("filename"))) {
                    // A browser sends a file input that was left blank with an empty name.
                    return file();
                }
            }
            return null;
        } catch (MimeException e) {
            throw malformed();
        }
    }

    private void readDisposition() {
        RawField field = new RawField(
                "Content-Disposition", new String(parts.getField().getRaw().toByteArray(), StandardCharsets.UTF_8));
        for (NameValuePair parameter :
                RawFieldParser.DEFAULT.parseRawBody(field).getParams()) {
            disposition.put(parameter.getName().toLowerCase(Locale.ROOT), parameter.getValue());
        }
    }

    private SentFile file() {
        String field = disposition.get("name");
        if (field == null) {
            throw malformed();
        }
        if (!disposition.containsKey("filename") && !field.equals("file")) {
            throw new BadInputException(
                    ErrorCode.INVALID_FORM,
                    "The form's field '%s' is no file. Options go in the query string.".formatted(field));
        }
        return new SentFile(disposition.get("filename"), parts.getDecodedInputStream());
    }
}
