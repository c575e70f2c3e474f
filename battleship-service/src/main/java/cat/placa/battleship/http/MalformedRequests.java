package cat.placa.battleship.http;

import io.quarkiverse.resteasy.problem.HttpProblem;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.JsonObject;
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
        router.errorHandler(400, context -> answer(context.response(), 400));
        router.route().order(Integer.MIN_VALUE).handler(context -> {
            if (isWellFormed(context)) {
                context.next();
            } else {
                answer(context.response(), 400);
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

    private static void answer(HttpServerResponse response, int status) {
        HttpProblem problem = Problems.standard(status);
        JsonObject body = JsonObject.of("status", status, "title", problem.getTitle(), "detail", problem.getDetail())
                .mergeIn(new JsonObject(problem.getParameters()));
        response.setStatusCode(status)
                .putHeader(HttpHeaders.CONTENT_TYPE, HttpProblem.MEDIA_TYPE.toString())
                .end(body.encode());
    }
}
