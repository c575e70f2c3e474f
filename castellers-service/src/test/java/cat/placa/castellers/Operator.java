package cat.placa.castellers;

import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.util.Map;

/** Gives the service under test an admin token. */
public final class Operator implements QuarkusTestResourceLifecycleManager {
    public static final String TOKEN = "the-operator";

    @Override
    public Map<String, String> start() {
        return Map.of("castellers.admin-token", TOKEN);
    }

    @Override
    public void stop() {
        // Nothing was started.
    }
}
