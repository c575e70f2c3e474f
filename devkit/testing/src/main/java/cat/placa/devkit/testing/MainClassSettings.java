package cat.placa.devkit.testing;

import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/** Sets what a service's main method sets, since {@code @QuarkusTest} does not run it. JUnit finds this by itself. */
public final class MainClassSettings implements LauncherSessionListener {

    @Override
    public void launcherSessionOpened(LauncherSession session) {
        System.setProperty("vertx.disableURIValidation", "true");
    }
}
