package cat.placa.chess.api;

import io.quarkus.test.junit.QuarkusIntegrationTest;

/** The same files, in a process whose heap is only 256 MB. */
@QuarkusIntegrationTest
class SmallHeapIT extends FilesTest {}
