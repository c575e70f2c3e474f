package cat.placa.chess.api;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.ApiConventions;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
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
}
