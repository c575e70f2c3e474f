package cat.placa.chess.file.upload;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How a file is packed, which its first bytes tell. */
enum Packing {
    GZIP("\\x1F\\x8B"),
    BZIP2("BZh[1-9]"),
    /** The parallel packer, which Lichess uses, opens with a skippable frame. */
    ZSTD("\\x28\\xB5\\x2F\\xFD|[\\x50-\\x5F]\\x2A\\x4D\\x18"),
    ZIP("PK\\x03\\x04"),
    NONE("");

    private static final int MAGIC_BYTES = 4;

    private final Pattern magic;

    Packing(String magic) {
        this.magic = Pattern.compile(magic);
    }

    /** Looks at the start of a stream that supports marks, and leaves it unread. */
    static Packing of(InputStream file) throws IOException {
        file.mark(MAGIC_BYTES);
        String opening = new String(file.readNBytes(MAGIC_BYTES), StandardCharsets.ISO_8859_1);
        file.reset();
        return Stream.of(values())
                .filter(packing -> packing.magic.matcher(opening).lookingAt())
                .findFirst()
                .orElseThrow();
    }
}
