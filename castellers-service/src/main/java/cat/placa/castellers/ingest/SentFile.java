package cat.placa.castellers.ingest;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.http.Problems;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.multipart.DefaultHttpDataFactory;
import io.netty.handler.codec.http.multipart.FileUpload;
import io.netty.handler.codec.http.multipart.HttpData;
import io.netty.handler.codec.http.multipart.HttpPostMultipartRequestDecoder;
import io.netty.handler.codec.http.multipart.InterfaceHttpData;
import io.quarkiverse.resteasy.problem.HttpProblem;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The file in a request. A form is taken apart in memory, so that no roster is ever left in a temporary folder. */
final class SentFile {
    private final @Nullable String name;
    private final byte[] content;

    private SentFile(@Nullable String name, byte[] content) {
        this.name = name;
        this.content = content;
    }

    static SentFile in(HttpServerRequest http, byte[] body) {
        String type = requireNonNullElse(http.getHeader("Content-Type"), "");
        String name = http.getParam("filename");
        boolean isForm = type.toLowerCase(Locale.ROOT).startsWith(MediaType.MULTIPART_FORM_DATA);
        return isForm ? inForm(type, body, name) : new SentFile(name, body);
    }

    @Nullable
    String name() {
        return name;
    }

    byte[] content() {
        return content;
    }

    private static SentFile inForm(String type, byte[] body, @Nullable String name) {
        FullHttpRequest request =
                new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.POST, "/", Unpooled.wrappedBuffer(body));
        request.headers().set("Content-Type", type);
        HttpPostMultipartRequestDecoder form = decode(request);
        try {
            List<InterfaceHttpData> files = requireNonNullElse(form.getBodyHttpDatas("file"), List.of());
            if (files.size() != 1 || !(files.get(0) instanceof HttpData file)) {
                throw badForm();
            }
            return new SentFile(
                    name == null && file instanceof FileUpload named ? named.getFilename() : name,
                    ByteBufUtil.getBytes(file.content()));
        } finally {
            form.destroy();
        }
    }

    private static HttpPostMultipartRequestDecoder decode(FullHttpRequest request) {
        try {
            return new HttpPostMultipartRequestDecoder(new DefaultHttpDataFactory(false), request);
        } catch (RuntimeException malformed) {
            // The decoder has no one exception for a malformed form: a missing boundary is a null pointer.
            throw badForm();
        }
    }

    private static HttpProblem badForm() {
        return Problems.of(
                400,
                "invalid-form",
                "A multipart body must be complete and have one field 'file', as in curl -F file=@colla.txt.");
    }
}
