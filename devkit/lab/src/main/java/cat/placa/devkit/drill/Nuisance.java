package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/** One client's connections, on which it sends what it likes and does not read. It comes from a loopback address of its own. */
final class Nuisance implements AutoCloseable {
    private static final String ADDRESS = "127.0.0.2";
    private static final int PATIENCE_MILLIS = 60_000;

    private final List<Socket> sockets = new ArrayList<>();
    private OptionalInt due = OptionalInt.of(200);

    Nuisance get(int count, Api api, String route) {
        return open(count, api, "GET", route, 0, new byte[0]);
    }

    Nuisance post(int count, Api api, String route, byte[] body) {
        return open(count, api, "POST", route, body.length, body);
    }

    /** Each request declares a body of that length and sends only {@code sent}, so none is to be answered. */
    Nuisance stall(int count, Api api, String route, long declared, byte[] sent) {
        due = OptionalInt.empty();
        return open(count, api, "POST", route, declared, sent);
    }

    /** In place of 200. */
    Nuisance expecting(int status) {
        due = OptionalInt.of(status);
        return this;
    }

    /** Whether it did what it set out to do. One that is turned away at the door would prove nothing. */
    boolean wasServed() throws IOException {
        for (Socket socket : sockets) {
            if (due.isEmpty() ? socket.getInputStream().available() == 0 : hasStatus(socket, due.getAsInt())) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasStatus(Socket socket, int status) throws IOException {
        byte[] start = ("HTTP/1.1 " + status).getBytes(StandardCharsets.UTF_8);
        return Arrays.equals(socket.getInputStream().readNBytes(start.length), start);
    }

    private Nuisance open(int count, Api api, String method, String route, long declared, byte[] sent) {
        byte[] head = "%s %s%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: %d\r\n\r\n"
                .formatted(method, api.prefix(), route, api.token(), declared)
                .getBytes(StandardCharsets.UTF_8);
        try {
            for (int i = 0; i < count; i++) {
                Socket socket =
                        new Socket(api.server().getHost(), api.server().getPort(), InetAddress.getByName(ADDRESS), 0);
                sockets.add(socket);
                socket.setSoTimeout(PATIENCE_MILLIS);
                socket.getOutputStream().write(head);
                socket.getOutputStream().write(sent);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
