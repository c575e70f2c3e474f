package cat.placa.battleship;

import io.quarkus.test.junit.QuarkusIntegrationTest;

/** The conventions again, since test mode serves things that a package may leave out. */
@QuarkusIntegrationTest
class PackageIT extends ConventionsTest {}
