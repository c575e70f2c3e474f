package cat.placa.battleship.game;

import static cat.placa.battleship.Metrics.awaitOpenStreams;
import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;

import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The documented limits. The tests' {@code application.properties} makes some of them small. */
@QuarkusTest
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    private static final int MAX_STREAMS = 24;
    private static final int ADDRESS_SHARE = MAX_STREAMS * 3 / 4;

    @Test
    void anAddressGetsNoMoreThanItsShareOfTheStreams() {
        awaitOpenStreams(0);
        List<Stream<String>> streams = Stream.generate(
                        () -> Player.host(Player.TINY).follow())
                .limit(ADDRESS_SHARE)
                .toList();
        try {
            awaitOpenStreams(ADDRESS_SHARE);
            Player.host(Player.TINY).request().get("/events").then().spec(problem(503, "busy"));
        } finally {
            streams.forEach(Stream::close);
        }
        awaitOpenStreams(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            boards | {}
            games  | {"opponent": "human"}
            """)
    void anAddressCreates6000AMinute(String what, String body) {
        Supplier<ValidatableResponse> create =
                () -> given().body(body).post("/api/v1/" + what).then();
        create.get().statusCode(201);
        Sql.run("update rate_window set requests = 5999, ends_at = now() + interval '1 minute'");
        try {
            create.get().statusCode(201);
            create.get().spec(problem(429, "rate-limited", "6000 " + what)).header("Retry-After", notNullValue());
        } finally {
            Sql.run("delete from rate_window");
        }
    }

    @Test
    void aFleetIsPlacedAtMost100Times() {
        Player host = Player.host(Player.TINY);
        for (int i = 0; i < 100; i++) {
            host.place(Player.FLEET).statusCode(200);
        }

        host.place(Player.FLEET).spec(problem(409, "too-many-placements", "100"));
    }

    @Test
    void theLargestRulesAreTakenAndOneMoreOfAnythingIsNot() {
        Map<String, Object> largest = Map.of("size", 26, "fleet", Collections.nCopies(20, 1), "turnSeconds", 2_592_000);
        Player.host(largest)
                .look()
                .body("rules.size", equalTo(26), "rules.fleet", hasSize(20), "rules.turnSeconds", equalTo(2_592_000));

        Map.of("size", 27, "fleet", Collections.nCopies(21, 1), "turnSeconds", 2_592_001)
                .forEach((rule, tooMuch) -> {
                    Map<String, Object> rules = new HashMap<>(largest);
                    rules.put(rule, tooMuch);
                    given().contentType(ContentType.JSON)
                            .body(Map.of("opponent", "human", "rules", rules))
                            .post("/api/v1/games")
                            .then()
                            .spec(problem(400, "invalid-rules", "'" + rule + "'"));
                });
    }
}
