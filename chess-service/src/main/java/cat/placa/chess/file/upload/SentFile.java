package cat.placa.chess.file.upload;

import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * One file of an upload. It can be read only until the next one is found.
 *
 * @param name from the form or the zip file; null where the body is the file
 */
public record SentFile(@Nullable String name, InputStream content) {
    private static final int MAX_NAME_LENGTH = 255;

    public SentFile {
        name = name == null ? null : name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH));
    }
}
