package cat.placa.castellers;

import cat.placa.devkit.testing.ApiConventions;
import cat.placa.devkit.testing.ServiceInfrastructure;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
@QuarkusTestResource(ServiceInfrastructure.Postgres.class)
@QuarkusTestResource(ServiceInfrastructure.Kafka.class)
@QuarkusTestResource(Operator.class)
class ConventionsIT extends ApiConventions {
    @Override
    protected String jsonRoute() {
        return "/api/v1/colles";
    }

    @Override
    protected int maxJsonBytes() {
        return 1 << 20;
    }
}
