package cat.placa.access;

import cat.placa.devkit.testing.LibraryRules;

class ArchitectureTest extends LibraryRules {
    ArchitectureTest() {
        super("cat.placa.access");
    }
}
