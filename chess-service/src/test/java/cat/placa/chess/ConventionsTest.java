package cat.placa.chess;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.ApiConventions;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ConventionsTest extends ApiConventions {
    @Override
    protected String jsonRoute() {
        return "/api/v1/check";
    }

    @Override
    protected int maxJsonBytes() {
        return 64 << 10;
    }

    @Test
    void everyRouteIsCounted() {
        Map<String, Object> paths = given().get("/q/openapi?format=json").path("paths");
        paths.keySet().forEach(path -> given().get(path));

        String metrics = given().get("/q/metrics").asString();
        assertThat(paths.keySet())
                .isNotEmpty()
                .allSatisfy(path -> assertThat(metrics)
                        .containsPattern(
                                "chess_queries_total\\{route=\"%s\"} [1-9]".formatted(path.replace("/api/v1/", ""))));
    }

    @Override
    protected Set<String> sharedPaths() {
        return Set.of("/api/v1/diagram.svg");
    }

    @Test
    void aSharedDiagramOutlivesWhatIsAddedToItsAddress() {
        String diagram = "/api/v1/diagram.svg?fen=4k3/8/8/8/8/8/8/4R1K1_b";

        assertThat(given().get(diagram + "&utm_source=chat")
                        .then()
                        .statusCode(200)
                        .extract()
                        .asString())
                .isEqualTo(given().get(diagram).asString());
    }
}
