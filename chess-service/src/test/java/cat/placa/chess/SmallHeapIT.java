package cat.placa.chess;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.file.FilesTest;
import cat.placa.devkit.testing.AtOnce;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.RestAssured;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** The same files, in a process whose heap is only 256 MB. */
@QuarkusIntegrationTest
class SmallHeapIT extends FilesTest {
    /** As many files as one address may have read at once. */
    private static final int AT_ONCE = 12;

    @Test
    void gamesWithHeavyTagsAreSearchedSideBySide() throws IOException {
        String tags = IntStream.range(0, 200)
                .mapToObj(i -> "[Tag%d \"%s\"]\n".formatted(i, "x".repeat(8000)))
                .collect(Collectors.joining());
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(file)) {
            gzip.write((tags + "\n1. e4 e5 2. Nf3 Nc6 *\n\n").repeat(20).getBytes(StandardCharsets.UTF_8));
        }

        assertThat(AtOnce.run(AT_ONCE, i -> gamesAnswered("pgn?missedMates=6&budgetMs=10", file.toByteArray())))
                .containsOnly(20L);
    }

    /** The answers are too large for REST Assured to hold. */
    private static long gamesAnswered(String route, byte[] file) {
        HttpRequest upload = HttpRequest.newBuilder(
                        URI.create("http://localhost:%d/api/v1/%s".formatted(RestAssured.port, route)))
                .version(HttpClient.Version.HTTP_1_1)
                .POST(HttpRequest.BodyPublishers.ofByteArray(file))
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(upload, HttpResponse.BodyHandlers.ofLines())
                .join()
                .body()
                .filter(line -> line.contains("\"plies\""))
                .count();
    }
}
