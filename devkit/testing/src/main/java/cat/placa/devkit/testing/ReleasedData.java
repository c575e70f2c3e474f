package cat.placa.devkit.testing;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What an earlier release stored still reads as it did then. Responses may have gained fields since, but no list entries. */
public abstract class ReleasedData {
    private static final ObjectMapper JSON = new ObjectMapper();

    static Stream<Arguments> recordedReads() throws IOException {
        return reads("v1")
                .valueStream()
                .map(read -> Arguments.argumentSet(read.get("route").asText(), read));
    }

    @ParameterizedTest
    @MethodSource("recordedReads")
    void opensWhole(JsonNode read) throws IOException {
        assertAnswers(RestAssured.port, read);
    }

    static Stream<Arguments> recordedWrites() throws IOException {
        return JSON.readTree(file("v1-answers.json"))
                .valueStream()
                .map(write -> Arguments.of(
                        write.get("method").asText(), write.get("route").asText(), write));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("recordedWrites")
    void aRepeatedWriteGetsTheAnswerThatWasStoredUnlessItHoldsAToken(String method, String route, JsonNode write)
            throws IOException {
        Sql.script(TestServers.database(ServiceInfrastructure.DATABASE), file("v1-answers.sql"));

        ValidatableResponse repeat = given().header(
                        "Authorization", "Bearer " + write.get("token").asText())
                .header("Idempotency-Key", "released")
                .contentType(ContentType.BINARY)
                .body(write.get("body").asText().getBytes(StandardCharsets.UTF_8))
                .request(method, "/api/v1" + route)
                .then();
        if (write.get("answer").hasNonNull("token") || write.get("answer").hasNonNull("readToken")) {
            // A token that was stored under so short a key is given to nobody.
            repeat.spec(ProblemResponses.problem(400, "invalid-idempotency-key"));
            return;
        }
        byte[] answer = repeat.statusCode(write.get("status").asInt()).extract().asByteArray();

        assertThat(
                        answer.length == 0
                                ? write.get("answer").isNull()
                                : holds(JSON.readTree(answer), write.get("answer")))
                .as("%s holds all of %s", new String(answer, StandardCharsets.UTF_8), write.get("answer"))
                .isTrue();
    }

    static JsonNode reads(String release) throws IOException {
        return JSON.readTree(file(release + ".json"));
    }

    static void assertAnswers(int port, JsonNode read) throws IOException {
        String route = read.get("route").asText();
        JsonNode answer = JSON.readTree(given().port(port)
                .header("Authorization", "Bearer " + read.get("token").asText())
                .get("/api/v1" + route)
                .asByteArray());

        // A list may mix what was stored with what the service ships, and a flag tells them apart.
        JsonNode stored = read.has("only")
                ? JSON.valueToTree(answer.valueStream()
                        .filter(entry -> entry.path(read.get("only").asText()).asBoolean())
                        .toList())
                : answer;
        assertThat(holds(stored, read.get("answer")))
                .as("%s answers %s, which holds all of %s", route, answer, read.get("answer"))
                .isTrue();
    }

    static boolean holds(JsonNode now, JsonNode recorded) {
        if (recorded.isObject()) {
            return now.isObject()
                    && recorded.propertyStream().allMatch(field -> holds(now.path(field.getKey()), field.getValue()));
        }
        if (recorded.isArray()) {
            return now.isArray()
                    && now.size() == recorded.size()
                    && IntStream.range(0, now.size()).allMatch(i -> holds(now.get(i), recorded.get(i)));
        }
        return now.equals(recorded);
    }

    static String file(String name) {
        try {
            return Files.readString(Path.of("src/test/resources/released", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
