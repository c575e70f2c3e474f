package cat.placa.castellers;

import cat.placa.devkit.testing.KubernetesRules;

class KubernetesIT extends KubernetesRules {
    KubernetesIT() {
        super("castellers-service", 8083);
    }
}
