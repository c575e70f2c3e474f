package cat.placa.http.flow;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.containsString;

import cat.placa.devkit.testing.RawHttp;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RequestBodiesTest {
    private static final int LIMIT = 64 << 10;

    private final List<Socket> open = new ArrayList<>();

    /** A JVM's first request is slow, and must not use up the time of the bodies that a test leaves waiting. */
    @BeforeEach
    void warmUp() {
        post("{}").statusCode(200);
    }

    @AfterEach
    void leave() throws IOException {
        for (Socket client : open) {
            client.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/notes", "/api/notes/annotated", "/api/notes/text"})
    void aBodyAtTheLimitIsReadAndOneByteMoreIsNotWithOrWithoutALength(String route) {
        String note = "{\"text\": \"hello\"}";
        String atLimit = note + " ".repeat(LIMIT - note.length());
        byte[] tooLarge = (atLimit + " ").getBytes(StandardCharsets.UTF_8);

        given().body(atLimit).post(route).then().statusCode(200).body(containsString("hello"));
        given().body(tooLarge).post(route).then().spec(problem(413, "too-large", "bytes"));
        given().body(new ByteArrayInputStream(tooLarge)).post(route).then().spec(problem(413, "too-large", "bytes"));
    }

    @Test
    void aClientThatSendsFarTooMuchBeforeItReadsGetsItsResponse() {
        given().body(new ByteArrayInputStream(new byte[3 * LIMIT]))
                .post("/api/notes")
                .then()
                .spec(problem(413, "too-large"));
    }

    @Test
    void aDeclaredLengthOverTheLimitIsRefusedBeforeTheBodyIsSent() throws IOException {
        Socket client = begin("", "Content-Length: " + (LIMIT + 1));

        assertThat(client.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 413");
    }

    /** There are more of them than worker threads. They are still waiting when the others have been served. */
    @Test
    void stalledBodiesHoldUpNobodyAndAreCutOff() throws IOException {
        for (int i = 0; i < 210; i++) {
            begin("{", "Content-Length: 100");
        }
        given().get("/q/health/ready").then().statusCode(200);
        post("{}").statusCode(200);
        assertThat(open.get(0).getInputStream().available()).isZero();

        for (Socket stalled : open) {
            assertThat(stalled.getInputStream().readAllBytes())
                    .asString()
                    .startsWith("HTTP/1.1 408")
                    .contains("request-timeout", "stalled");
        }
    }

    @Test
    void bodiesThatAreArrivingShareTheirMemoryAndHaveADeadline() throws IOException {
        String large = " ".repeat(LIMIT - 1);
        for (int i = 0; i < 2; i++) {
            Socket slow = begin("", "Content-Length: " + LIMIT, "Expect: 100-continue");
            assertThat(slow.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 100");
            slow.getOutputStream().write(large.getBytes(StandardCharsets.UTF_8));
        }

        await().untilAsserted(() -> post(large).spec(problem(503, "busy")));
        for (Socket slow : open) {
            assertThat(slow.getInputStream().readAllBytes()).asString().contains("408", "took more than 1 s");
        }
        await().untilAsserted(() -> post(large).statusCode(200));
    }

    private Socket begin(String start, String... headers) throws IOException {
        Socket client =
                RawHttp.begin(RestAssured.port, "POST /api/notes", start.getBytes(StandardCharsets.UTF_8), headers);
        open.add(client);
        return client;
    }

    private static ValidatableResponse post(String body) {
        return given().contentType(ContentType.JSON)
                .body(body)
                .post("/api/notes")
                .then();
    }
}
