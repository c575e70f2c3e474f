package cat.placa.battleship;

import cat.placa.devkit.testing.ReleasedData;
import io.quarkus.test.junit.QuarkusTest;

@QuarkusTest
class ReleasedDataTest extends ReleasedData {}
