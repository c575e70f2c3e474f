package cat.placa.devkit.testing;

import io.restassured.RestAssured;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sends requests that a well-behaved client refuses to make. */
public final class RawHttp {
    private RawHttp() {}

    /** Sends a request's head and the start of its body, and leaves it in progress until the socket is closed. */
    public static Socket begin(int port, String requestLine, byte[] start, String... headers) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(60_000);
        String head = Stream.concat(
                        Stream.of(requestLine + " HTTP/1.1", "Host: localhost", "Connection: close"),
                        Stream.of(headers))
                .collect(Collectors.joining("\r\n", "", "\r\n\r\n"));
        socket.getOutputStream().write(head.getBytes(StandardCharsets.UTF_8));
        socket.getOutputStream().write(start);
        return socket;
    }

    /** The whole answer, status line and headers included, from the service under test. */
    public static String send(String requestLine, String... headers) throws IOException {
        try (Socket socket = begin(RestAssured.port, requestLine, new byte[0], headers)) {
            String answer = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            Contract.ofService().check(reply(requestLine, answer));
            return answer;
        }
    }

    private static Contract.Reply reply(String requestLine, String answer) {
        String[] request = requestLine.split(" ", 2);
        String[] headAndBody = answer.split("\r\n\r\n", 2);
        Matcher type = Pattern.compile("(?im)^Content-Type: (.*)").matcher(headAndBody[0]);
        int status = Integer.parseInt(answer.split(" ", 3)[1]);
        return new Contract.Reply(request[0], request[1], status, type.find() ? type.group(1) : null, headAndBody[1]);
    }
}
