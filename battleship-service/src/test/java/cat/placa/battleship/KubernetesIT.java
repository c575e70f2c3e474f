package cat.placa.battleship;

import cat.placa.devkit.testing.KubernetesRules;

class KubernetesIT extends KubernetesRules {
    KubernetesIT() {
        super("battleship-service", 8082);
    }
}
