package cat.placa.castellers.reading;

import cat.placa.castellers.roster.ProblemCode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;

/** The zip around a spreadsheet. */
final class Archive {
    private static final byte[] SIGNATURE = {'P', 'K', 3, 4};

    private final ZipFile zip;
    private final long limit;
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
    }

    static boolean holds(byte[] file) {
        return Arrays.equals(file, 0, Math.min(file.length, SIGNATURE.length), SIGNATURE, 0, SIGNATURE.length);
    }

    boolean has(String name) {
        return zip.getEntry(name) != null;
    }

    /**
     * Opens a part as XML. A zip can lie about its sizes, so the part is first unzipped only to measure it, which is
     * many times faster than parsing it.
     */
    XmlCursor xml(String name) throws IOException, XMLStreamException {
        ZipArchiveEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new FileNotFoundException();
        }
        if (measured.add(name)) {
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
        return new XmlCursor(zip.getInputStream(entry));
    }
}
