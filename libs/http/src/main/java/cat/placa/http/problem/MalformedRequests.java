package cat.placa.http.problem;

import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.net.URI;

/** Answers with a problem where the HTTP server would send a bare status, before any route is chosen. */
@Singleton
class MalformedRequests {

    void install(@Observes Router router) {
        router.errorHandler(400, context -> refuse(context.response()));
        router.route().order(Integer.MIN_VALUE).handler(context -> {
            if (isWellFormed(context)) {
                context.next();
            } else {
                refuse(context.response());
            }
        });
    }

    private static boolean isWellFormed(RoutingContext context) {
        try {
            context.queryParams();
            // The router would resolve them, and so turn DELETE of a part named ".." into DELETE of the whole.
            String path = String.valueOf(URI.create(context.request().path()).getPath());
            return !path.endsWith("/..") && !path.contains("/../");
        } catch (IllegalArgumentException | HttpException malformed) {
            return false;
        }
    }

    private static void refuse(HttpServerResponse response) {
        response.setStatusCode(400)
                .putHeader(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE)
                .end(Json.encode(Problem.of(400)));
    }
}
