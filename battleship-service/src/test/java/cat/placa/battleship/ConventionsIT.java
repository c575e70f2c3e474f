package cat.placa.battleship;

import cat.placa.devkit.testing.ApiConventions;
import cat.placa.devkit.testing.ServiceInfrastructure;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
@QuarkusTestResource(ServiceInfrastructure.Postgres.class)
class ConventionsIT extends ApiConventions {
    @Override
    protected String jsonRoute() {
        return "/api/v1/boards";
    }

    @Override
    protected int maxJsonBytes() {
        return 64 << 10;
    }
}
