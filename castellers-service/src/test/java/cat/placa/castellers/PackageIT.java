package cat.placa.castellers;

import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusIntegrationTest;

/** The conventions again, since test mode serves things that a package may leave out. */
@QuarkusIntegrationTest
@NeedsKafka
class PackageIT extends ConventionsTest {}
