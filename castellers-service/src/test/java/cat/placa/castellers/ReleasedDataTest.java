package cat.placa.castellers;

import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.ReleasedData;
import io.quarkus.test.junit.QuarkusTest;

@QuarkusTest
@NeedsKafka
class ReleasedDataTest extends ReleasedData {}
