package cat.placa.chess.file;

import cat.placa.http.flow.ResponseSender;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.CompletionException;

/** Sends each write at once, and returns when the client has taken it. For worker threads. */
final class ResponseStream extends OutputStream {
    private final HttpServerResponse response;
    private final String mediaType;
    private final ResponseSender sender;

    ResponseStream(HttpServerResponse response, String mediaType, ResponseSender sender) {
        this.sender = sender;
        this.response = response;
        this.mediaType = mediaType;
    }

    /** Until it has, the request can still be refused. */
    boolean hasBegun() {
        return response.headWritten();
    }

    void end() {
        begin();
        response.end();
    }

    private void begin() {
        if (!hasBegun()) {
            response.setChunked(true).putHeader(HttpHeaders.CONTENT_TYPE, mediaType);
        }
    }

    @Override
    public void write(int symbol) throws IOException {
        write(new byte[] {(byte) symbol});
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        begin();
        try {
            sender.write(response, Buffer.buffer(length).appendBytes(bytes, start, length))
                    .join();
        } catch (CompletionException e) {
            throw new ClientLeft();
        }
    }

    /** Ends the work on a response that nobody will read. */
    static final class ClientLeft extends RuntimeException {
        ClientLeft() {
            super(null, null, false, false);
        }
    }
}
