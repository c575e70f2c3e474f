package cat.placa.castellers;

import cat.placa.devkit.testing.ArchitectureRules;

class ArchitectureTest extends ArchitectureRules {
    ArchitectureTest() {
        super("cat.placa.castellers", "roster", "reading", "export", "castell", "geometry", "lineup", "evening");
    }
}
