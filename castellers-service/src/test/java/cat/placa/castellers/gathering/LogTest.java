package cat.placa.castellers.gathering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.RawHttp;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.io.StringWriter;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;
import org.jboss.logmanager.formatters.PatternFormatter;
import org.jboss.logmanager.handlers.WriterHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Reads the service's log as an operator would, with the exceptions' messages. */
@QuarkusTest
@NeedsKafka
class LogTest {
    private static final String MEMBER = "Ermessenda";
    private static final String GUEST = "Galceran";

    private final StringWriter log = new StringWriter();
    private final WriterHandler handler = new WriterHandler();
    private GatheringClient gathering;

    @BeforeEach
    void readTheLog() {
        handler.setFormatter(new PatternFormatter("%p %c %s%e%n"));
        handler.setWriter(log);
        Logger.getLogger("").addHandler(handler);
        gathering = GatheringClient.tomorrow(CollaClient.create().with(MEMBER + " segons"));
    }

    @AfterEach
    void stopReading() {
        Logger.getLogger("").removeHandler(handler);
    }

    @Test
    void anEveningAndItsRefusalsLogNoNameAndNoToken() {
        CollaClient colla = gathering.colla();
        String token = gathering.memberToken(MEMBER);
        gathering
                .as(token)
                .put("/attendance/" + gathering.idOf(MEMBER), Map.of("answer", "yes"))
                .statusCode(200);
        gathering
                .post("/guests", Map.of("name", GUEST, "height", 140, "positions", List.of("baixos")))
                .statusCode(201);
        String lineup = gathering.add("pd4");
        gathering.put(lineup + "/published", Map.of("published", true)).statusCode(200);
        colla.withToken(token).request().get("/me").then().statusCode(200);

        gathering.post("/guests", Map.of("name", GUEST, "height", 140)).statusCode(409);
        gathering.post("/guests", Map.of("name", GUEST + "\0", "height", 140)).statusCode(400);
        gathering.post("/guests", "{\"name\": " + GUEST).statusCode(400);
        gathering.post(lineup + "/place", Map.of("slot", MEMBER)).statusCode(400);
        gathering.put("/attendance/" + MEMBER, Map.of("present", true)).statusCode(404);
        colla.request().post("/people/{name}/token", GUEST).then().statusCode(404);
        colla.withToken(token)
                .request()
                .post("/people/{name}/token", MEMBER)
                .then()
                .statusCode(403);
        colla.post("/erasures", Map.of("name", MEMBER)).statusCode(200);

        assertThat(log.toString()).doesNotContain(MEMBER, GUEST, token, colla.token());
    }

    @Test
    void aRowThatTheDatabaseRefusesIsLoggedWithoutItsValues() {
        List<String> tables = List.of("guest", "person");
        tables.forEach(table -> Sql.run(
                "alter table %s add constraint refused check (name <> '%s') not valid".formatted(table, GUEST)));
        try {
            gathering.post("/guests", Map.of("name", GUEST, "height", 140)).statusCode(500);
            gathering.colla().add(GUEST, "pinya").statusCode(500);
        } finally {
            tables.forEach(table -> Sql.run("alter table %s drop constraint refused".formatted(table)));
        }

        assertThat(log.toString())
                .contains("A request failed", "SQLSTATE 23514")
                .doesNotContain(GUEST);
    }

    /** Many leave, because only about one in a thousand is gone just as its stream starts or a frame is written. */
    @Test
    void aClientThatLeavesItsStreamIsNoError() throws IOException {
        CollaClient colla = gathering.colla();
        String request = "GET /api/v1/colles/%s/gatherings/%s/events".formatted(colla.id(), gathering.id());
        for (int client = 0; client < 2000; client++) {
            try (Socket socket =
                    RawHttp.begin(colla.port(), request, new byte[0], "Authorization: Bearer " + colla.token())) {
                if (client % 2 == 0) {
                    assertThat(socket.getInputStream().read()).isEqualTo('H');
                }
            }
        }

        await().untilAsserted(() ->
                assertThat(RestAssured.get("/q/metrics").asString()).contains("castellers_streams_open 0.0"));
        assertThat(log.toString()).doesNotContain("ERROR", "ClosedChannelException");
    }
}
