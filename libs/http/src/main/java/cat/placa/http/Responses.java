package cat.placa.http;

import jakarta.ws.rs.core.HttpHeaders;
import org.jboss.resteasy.reactive.RestResponse;

public final class Responses {
    private Responses() {}

    /** With a relative Location. The framework's own would name this server, which is wrong behind a proxy. */
    public static <T> RestResponse<T> located(RestResponse.Status status, T body, String path) {
        return RestResponse.ResponseBuilder.create(status, body)
                .header(HttpHeaders.LOCATION, path)
                .build();
    }
}
