package cat.placa.castellers.rosterfile.rules.workbook;

import cat.placa.castellers.roster.rules.ProblemCode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;

/** The zip around a spreadsheet. Its parts are found by name in any letter case, as Excel finds them. */
final class Archive {
    private static final byte[] SIGNATURE = {'P', 'K', 3, 4};
    private static final int CHUNK = 1 << 16;

    private final ZipFile zip;
    private final long limit;
    private final Map<String, ZipArchiveEntry> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> measured = new HashSet<>();
    private long unzipped;

    Archive(byte[] file, long limit) throws IOException {
        this.zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .setIgnoreLocalFileHeader(true)
                .get();
        this.limit = limit;
        if (zip.stream().mapToDouble(ZipArchiveEntry::getSize).sum() > limit) {
            throw ProblemCode.UNZIPPED_TOO_LARGE.raise(limit);
        }
        zip.stream().forEach(entry -> parts.putIfAbsent(entry.getName(), entry));
    }

    static boolean holds(byte[] file) {
        return Arrays.equals(file, 0, Math.min(file.length, SIGNATURE.length), SIGNATURE, 0, SIGNATURE.length);
    }

    boolean has(String name) {
        return parts.containsKey(name);
    }

    XmlCursor xml(String name) throws IOException, XMLStreamException {
        return new XmlCursor(open(name));
    }

    /** Whether a part contains an ASCII word, which is far quicker to find out than to parse it. */
    boolean mentions(String name, String word) throws IOException {
        try (InputStream part = open(name)) {
            String text = "";
            for (byte[] chunk = part.readNBytes(CHUNK); chunk.length > 0; chunk = part.readNBytes(CHUNK)) {
                // The word may straddle two chunks, and UTF-16 puts zeros between its letters.
                text = text.substring(Math.max(0, text.length() - word.length()))
                        + new String(chunk, StandardCharsets.ISO_8859_1).replace("\0", "");
                if (text.contains(word)) {
                    return true;
                }
            }
            return false;
        }
    }

    private InputStream open(String name) throws IOException {
        ZipArchiveEntry entry = parts.get(name);
        if (entry == null) {
            throw new FileNotFoundException();
        }
        if (measured.add(entry.getName())) {
            measure(entry);
        }
        return zip.getInputStream(entry);
    }

    /** A zip can lie about its sizes, so a part is first unzipped only to measure it, many times faster than parsing. */
    private void measure(ZipArchiveEntry entry) throws IOException {
        try (CheckedInputStream part = new CheckedInputStream(
                BoundedInputStream.builder()
                        .setInputStream(zip.getInputStream(entry))
                        .setMaxCount(limit + 1)
                        .get(),
                new CRC32())) {
            unzipped += part.transferTo(OutputStream.nullOutputStream());
            if (unzipped > limit) {
                throw ProblemCode.UNZIPPED_TOO_LARGE.raise(limit);
            }
            if (part.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("Wrong checksum");
            }
        }
    }
}
