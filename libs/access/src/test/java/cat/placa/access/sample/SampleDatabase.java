package cat.placa.access.sample;

import cat.placa.devkit.testing.ServiceInfrastructure;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.util.Map;

/** An empty database for the sample. Quarkus finds the annotation, and applies it to every test. */
@QuarkusTestResource(SampleDatabase.class)
public final class SampleDatabase implements QuarkusTestResourceLifecycleManager {
    @Override
    public Map<String, String> start() {
        return TestServers.database(ServiceInfrastructure.DATABASE).settings();
    }

    @Override
    public void stop() {
        // The server stops with the JVM.
    }
}
