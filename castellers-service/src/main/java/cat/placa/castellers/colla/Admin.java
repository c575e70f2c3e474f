package cat.placa.castellers.colla;

import cat.placa.access.AccessErrorCode;
import cat.placa.access.token.Caller;
import cat.placa.access.token.Token;
import cat.placa.castellers.Settings;
import cat.placa.http.problem.Refusal;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The operator, known by the token in the settings. */
@Singleton
class Admin {
    private final byte @Nullable [] tokenHash;
    private final boolean onlyAdminCreates;
    private final Caller caller;

    Admin(Settings settings, Caller caller) {
        this.caller = caller;
        this.tokenHash =
                settings.adminToken().map(secret -> new Token(secret).hash()).orElse(null);
        this.onlyAdminCreates = settings.onlyAdminCreates();
    }

    void refuseToStartLockedOut(@Observes StartupEvent start) {
        if (onlyAdminCreates && tokenHash == null) {
            throw new ConfigurationException(
                    "CASTELLERS_ONLY_ADMIN_CREATES is true, so CASTELLERS_ADMIN_TOKEN must be set.");
        }
    }

    void guardCreation() {
        if (onlyAdminCreates) {
            require(caller.token());
        }
    }

    void require(Token token) {
        if (!token.matches(tokenHash)) {
            throw Refusal.unknownCaller(AccessErrorCode.WRONG_TOKEN, "This needs the operator's admin token.");
        }
    }
}
