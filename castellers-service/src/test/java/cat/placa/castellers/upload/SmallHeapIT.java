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
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The same files, in a process whose heap is only 256 MB. */
@QuarkusIntegrationTest
@NeedsKafka
class SmallHeapIT extends UploadsTest {

    @Test
    void largeFilesShareTheUploadMemoryAndSmallOnesNeverWait() throws IOException {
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
            assertThat(first.getInputStream().available()
                            + second.getInputStream().available())
                    .isZero();
        }

        sendLarge.get().statusCode(202);
    }
}
