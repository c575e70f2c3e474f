package cat.placa.castellers.gathering;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.RawHttp;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The tests' {@code application.properties} makes the pools small. */
@QuarkusTest
@NeedsKafka
class SharesTest {
    private final List<Socket> open = new ArrayList<>();

    @AfterEach
    void leave() throws IOException {
        for (Socket socket : open) {
            socket.close();
        }
    }

    @Test
    void oneTokenOpensAQuarterOfTheStreams() throws IOException {
        GatheringClient gathering = GatheringClient.tomorrow(CollaClient.create());
        CollaClient colla = gathering.colla();
        String route = "/gatherings/" + gathering.id() + "/events";
        for (int i = 0; i < 10; i++) {
            assertThat(status(get(colla, route))).isEqualTo("200");
        }
        assertThat(status(get(colla, route))).isEqualTo("503");
        assertThat(status(get(colla.withToken(colla.readToken()), route))).isEqualTo("200");

        open.get(0).close();
        await().until(() -> status(get(colla, route)).equals("200"));
    }

    @Test
    void oneCollaHoldsAQuarterOfTheLongPolls() throws IOException {
        CollaClient colla = CollaClient.create();
        String route = "/uploads/" + colla.queueForever("Ona dosos");
        for (int i = 0; i < 21; i++) {
            get(colla, route + "?wait=20");
        }
        await().untilAsserted(
                        () -> colla.request().get(route + "?wait=1").then().spec(problem(503, "busy")));
        colla.request().get(route).then().body("status", equalTo("queued"));
        CollaClient.create().with("Pau baixos");
        colla.request().delete(route).then().statusCode(200);
    }

    @Test
    void oneCollaQueuesOnlySoManyBytes() {
        CollaClient colla = CollaClient.create();
        UUID queued = colla.queueForever("x".repeat(20 << 20));
        colla.request().body("Ona dosos").post("/uploads").then().spec(problem(503, "busy", "queued"));
        colla.request().delete("/uploads/" + queued).then().statusCode(200);
        colla.with("Ona dosos");
    }

    private Socket get(CollaClient colla, String route) throws IOException {
        Socket socket = RawHttp.begin(
                colla.port(),
                "GET /api/v1/colles/" + colla.id() + route,
                new byte[0],
                "Authorization: Bearer " + colla.token());
        open.add(socket);
        return socket;
    }

    private static String status(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9);
    }
}
