package cat.placa.chess;

import cat.placa.devkit.testing.KubernetesRules;

class KubernetesIT extends KubernetesRules {
    KubernetesIT() {
        super("chess-service", 8081);
    }
}
