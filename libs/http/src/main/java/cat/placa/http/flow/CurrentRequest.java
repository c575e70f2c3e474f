package cat.placa.http.flow;

import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;

/** The request itself, which can be kept for later. An injected {@link RoutingContext} is a proxy, and cannot. */
@Singleton
public class CurrentRequest {
    private final CurrentVertxRequest request;

    CurrentRequest(CurrentVertxRequest request) {
        this.request = request;
    }

    public RoutingContext get() {
        return request.getCurrent();
    }
}
