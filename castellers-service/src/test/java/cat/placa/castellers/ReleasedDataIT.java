package cat.placa.castellers;

import cat.placa.devkit.testing.ReleasedData;
import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class ReleasedDataIT extends ReleasedData {}
