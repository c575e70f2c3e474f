package cat.placa.castellers.upload;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.notNullValue;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.RawHttp;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The same files, in a process whose heap is only 256 MB. */
@QuarkusIntegrationTest
@NeedsKafka
class SmallHeapIT extends UploadsTest {

    @Test
    void stalledFilesHoldUpOnlyTheirOwnCollasLargeOnes() throws IOException {
        CollaClient colla = CollaClient.create();
        byte[] large = ("Eva baixos" + "\n".repeat(300 << 10)).getBytes(StandardCharsets.UTF_8);
        Supplier<ValidatableResponse> sendLarge =
                () -> colla.request().body(large).post("/uploads").then();
        String route = "POST /api/v1/colles/" + colla.id() + "/uploads";
        String[] twentyMegabytes = {"Authorization: Bearer " + colla.token(), "Content-Length: " + (20 << 20)};

        try (Socket first = RawHttp.begin(colla.port(), route, large, twentyMegabytes);
                Socket second = RawHttp.begin(colla.port(), route, large, twentyMegabytes)) {
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(
                            () -> sendLarge.get().spec(problem(503, "busy")).header("Retry-After", notNullValue()));
            colla.with("Ona dosos");
            CollaClient.create().send(large);
            // One of the two is refused once it has waited for the other, which is still stalled.
            assertThat(Math.min(
                            first.getInputStream().available(),
                            second.getInputStream().available()))
                    .isZero();
        }

        sendLarge.get().statusCode(202);
    }

    @Test
    void largeAnswersTakeTurnsAndUnreadOnesHoldUpNobody() throws IOException {
        CollaClient colla = CollaClient.create()
                .with(IntStream.range(0, 200_000)
                        .mapToObj("P%d pinya\n"::formatted)
                        .collect(Collectors.joining()));
        List<Socket> readers = new ArrayList<>();
        try {
            for (int i = 0; i < 17; i++) {
                readers.add(RawHttp.begin(
                        colla.port(),
                        "GET /api/v1/colles/" + colla.id() + "/people",
                        new byte[0],
                        "Authorization: Bearer " + colla.token()));
            }
            for (Socket reader : readers) {
                assertThat(reader.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 200");
            }
            String last = new String(readers.get(16).getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(Pattern.compile("\"name\"").matcher(last).results().count())
                    .isEqualTo(200_000);
        } finally {
            for (Socket reader : readers) {
                reader.close();
            }
        }
    }
}
