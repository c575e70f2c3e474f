package cat.placa.castellers.colla;

import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code If-Match} header of a write to something that has a version number. Take it with {@code @DefaultValue("*")}. */
public final class IfMatch {
    /** A proxy that compresses an answer marks its tag as weak, or adds the coding to it, as in "7-gzip". */
    private static final Pattern AROUND_VERSION = Pattern.compile("^W/|\"|-+(gzip|br|zstd|deflate)");

    private final List<String> tags;

    public IfMatch(String header) {
        this.tags = Stream.of(header.split(",", -1))
                .map(tag -> AROUND_VERSION.matcher(tag.strip()).replaceAll(""))
                .toList();
    }

    /** Whether the sender names no version. */
    public boolean isAny() {
        return tags.contains("*");
    }

    /** Refuses the write unless its sender had seen this version. */
    public void require(int version) {
        if (!isAny() && !tags.contains(String.valueOf(version))) {
            throw new Refusal(
                    Refusal.Reason.STALE,
                    ErrorCode.STALE_VERSION,
                    "Someone else has made a change, and the version is now %d. Read it again, and repeat yours if it still applies."
                            .formatted(version));
        }
    }
}
