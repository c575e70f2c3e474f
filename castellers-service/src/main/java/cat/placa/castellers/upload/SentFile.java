package cat.placa.castellers.upload;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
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
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The file in a request. A form is taken apart in memory, so that no roster is ever left in a temporary folder. */
public final class SentFile {
    private final @Nullable String name;
    private final byte[] content;

    public SentFile(@Nullable String name, byte[] content) {
        this.name = name;
        this.content = content;
    }

    static SentFile in(String contentType, byte[] body) {
        return isForm(contentType) ? inForm(contentType, body) : new SentFile(null, body);
    }

    static boolean isForm(String contentType) {
        return contentType.toLowerCase(Locale.ROOT).startsWith(MediaType.MULTIPART_FORM_DATA);
    }

    public @Nullable String name() {
        return name;
    }

    public byte[] content() {
        return content;
    }

    private static SentFile inForm(String type, byte[] body) {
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
                    file instanceof FileUpload named ? named.getFilename() : null,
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

    private static Refusal badForm() {
        return Refusal.invalid(
                ErrorCode.INVALID_FORM,
                "A multipart body must be complete and have one field 'file', as in curl -F file=@colla.txt.");
    }
}
