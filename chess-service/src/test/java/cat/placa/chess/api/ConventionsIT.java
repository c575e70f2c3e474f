package cat.placa.chess.api;

import cat.placa.devkit.testing.ApiConventions;
import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class ConventionsIT extends ApiConventions {
    @Override
    protected String jsonRoute() {
        return "/api/v1/check";
    }
}
