package cat.placa.http;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

/** The entry point of every service. */
@QuarkusMain
public final class Main {
    private Main() {}

    public static void main(String... arguments) {
        // The server's own check answers a bare 400. MalformedRequests makes the same one, and says what is wrong.
        System.setProperty("vertx.disableURIValidation", "true");
        Quarkus.run(arguments);
    }
}
