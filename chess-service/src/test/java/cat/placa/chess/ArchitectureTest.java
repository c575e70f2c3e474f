package cat.placa.chess;

import cat.placa.devkit.testing.ArchitectureRules;

class ArchitectureTest extends ArchitectureRules {
    ArchitectureTest() {
        super("cat.placa.chess");
    }
}
