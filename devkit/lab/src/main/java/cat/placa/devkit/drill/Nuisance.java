package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** One client's connections, on which it sends what it likes and never reads. It comes from a loopback address of its own. */
final class Nuisance implements AutoCloseable {
    private static final String ADDRESS = "127.0.0.2";

    private final List<Socket> sockets = new ArrayList<>();

    /** Opens that many requests, each of which declares a body of that length and sends only {@code sent}. */
    void open(int count, Api api, String method, String route, long declared, byte[] sent) {
        byte[] head = "%s %s%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n"
                .formatted(method, api.prefix(), route, api.token(), declared)
                .getBytes(StandardCharsets.UTF_8);
        try {
            for (int i = 0; i < count; i++) {
                Socket socket =
                        new Socket(api.server().getHost(), api.server().getPort(), InetAddress.getByName(ADDRESS), 0);
                sockets.add(socket);
                socket.getOutputStream().write(head);
                socket.getOutputStream().write(sent);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void get(int count, Api api, String route) {
        open(count, api, "GET", route, 0, new byte[0]);
    }

    void post(int count, Api api, String route, byte[] body) {
        open(count, api, "POST", route, body.length, body);
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
