package cat.placa.http;

import cat.placa.devkit.testing.LibraryRules;

class ArchitectureTest extends LibraryRules {
    ArchitectureTest() {
        super("cat.placa.http");
    }
}
