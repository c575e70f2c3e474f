package cat.placa.battleship;

import cat.placa.devkit.testing.ArchitectureRules;

class ArchitectureTest extends ArchitectureRules {
    ArchitectureTest() {
        super("cat.placa.battleship");
    }
}
