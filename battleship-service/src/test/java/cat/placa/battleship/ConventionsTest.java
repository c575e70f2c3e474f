package cat.placa.battleship;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;

import cat.placa.devkit.testing.ApiConventions;
import cat.placa.devkit.testing.ServiceInfrastructure;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(ServiceInfrastructure.Postgres.class)
class ConventionsTest extends ApiConventions {
    @Override
    protected String jsonRoute() {
        return "/api/v1/boards";
    }

    @Override
    protected int maxJsonBytes() {
        return 64 << 10;
    }

    @Test
    void aRequestRecordGivesItsOwnMessage() {
        given().body("{\"opponent\": \"human\", \"level\": \"hard\"}")
                .post("/api/v1/games")
                .then()
                .spec(problem(400, "invalid-field", "only for a computer"));
    }
}
