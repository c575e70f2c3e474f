package cat.placa.castellers.colla;

import cat.placa.castellers.Settings;
import cat.placa.castellers.access.Caller;
import cat.placa.castellers.access.Token;
import cat.placa.castellers.http.Problems;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The operator, known by the token in the settings. */
@Singleton
class Admin {
    private final byte @Nullable [] tokenHash;
    private final boolean alone;

    Admin(Settings settings) {
        this.tokenHash =
                settings.adminToken().map(secret -> new Token(secret).hash()).orElse(null);
        this.alone = settings.onlyAdminCreates();
    }

    void refuseToStartLockedOut(@Observes StartupEvent start) {
        if (alone && tokenHash == null) {
            throw new ConfigurationException(
                    "CASTELLERS_ONLY_ADMIN_CREATES is true, so CASTELLERS_ADMIN_TOKEN must be set.");
        }
    }

    void guardCreation(HttpServerRequest http) {
        if (alone) {
            require(http);
        }
    }

    void require(HttpServerRequest http) {
        if (!new Caller(http).token().matches(tokenHash)) {
            throw Problems.of(401, "wrong-token", "This needs the operator's admin token.");
        }
    }
}
