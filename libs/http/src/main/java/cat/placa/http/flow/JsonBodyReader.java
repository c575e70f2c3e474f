package cat.placa.http.flow;

import cat.placa.http.json.StrictJson;
import jakarta.annotation.Priority;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.MultivaluedMap;
import jakarta.ws.rs.ext.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveResourceInfo;
import org.jboss.resteasy.reactive.server.spi.ServerMessageBodyReader;
import org.jboss.resteasy.reactive.server.spi.ServerRequestContext;

/** Reads a request record under any content type, since curl labels JSON as a form unless told otherwise. */
@Provider
@Priority(Priorities.USER - 1000)
@Consumes({MediaType.APPLICATION_JSON, MediaType.WILDCARD})
public class JsonBodyReader implements ServerMessageBodyReader<Record> {
    private static final int SMALL_BYTES = 64 << 10;
    private static final Object LARGE_BODY = new Object();

    // Quarkus prefers these two to the standard methods, for which it parses the route's annotations at each request.
    @Override
    public boolean isReadable(
            Class<?> type, Type genericType, ResteasyReactiveResourceInfo route, MediaType mediaType) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(Class<Record> type, Type genericType, MediaType mediaType, ServerRequestContext request)
            throws IOException {
        return read(request.getInputStream().readAllBytes(), type);
    }

    @Override
    public boolean isReadable(Class<?> type, Type genericType, Annotation[] annotations, MediaType mediaType) {
        return type.isRecord();
    }

    @Override
    public Record readFrom(
            Class<Record> type,
            Type genericType,
            Annotation[] annotations,
            MediaType mediaType,
            MultivaluedMap<String, String> headers,
            InputStream body)
            throws IOException {
        return read(body.readAllBytes(), type);
    }

    /** Parsing can take forty times a body's size, so large ones take turns. */
    private static Record read(byte[] json, Class<Record> type) {
        if (json.length <= SMALL_BYTES) {
            return StrictJson.read(json, type);
        }
        synchronized (LARGE_BODY) {
            return StrictJson.read(json, type);
        }
    }
}
