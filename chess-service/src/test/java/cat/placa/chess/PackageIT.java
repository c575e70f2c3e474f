package cat.placa.chess;

import io.quarkus.test.junit.QuarkusIntegrationTest;

/** The conventions again, since test mode serves things that a package may leave out. */
@QuarkusIntegrationTest
class PackageIT extends ConventionsTest {}
