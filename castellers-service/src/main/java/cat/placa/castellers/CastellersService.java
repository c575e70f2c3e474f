package cat.placa.castellers;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

@QuarkusMain
public final class CastellersService {
    private CastellersService() {}

    public static void main(String... arguments) {
        // The server's own check answers a bare 400. MalformedRequests makes the same one, and says what is wrong.
        System.setProperty("vertx.disableURIValidation", "true");
        Quarkus.run(arguments);
    }
}
