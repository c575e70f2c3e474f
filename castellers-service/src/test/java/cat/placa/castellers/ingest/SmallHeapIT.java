package cat.placa.castellers.ingest;

import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusIntegrationTest;

/** The same files, in a process whose heap is only 256 MB. */
@QuarkusIntegrationTest
@NeedsKafka
class SmallHeapIT extends UploadsTest {}
