package cat.placa.castellers;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.devkit.stack.Ports;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** The machine's own nginx, with TLS and compression, around a block of directives. It forwards from an address of its own. */
record Nginx(Process process, int port) implements AutoCloseable {
    static final String ADDRESS = "127.0.0.2";

    private static final String CONFIGURATION = """
            daemon off;
            master_process off;
            pid nginx.pid;
            events {}
            http {
                access_log off;
                client_body_temp_path body;
                proxy_temp_path proxy;
                fastcgi_temp_path fastcgi;
                uwsgi_temp_path uwsgi;
                scgi_temp_path scgi;
                server {
                    listen 127.0.0.1:%d ssl;
                    ssl_certificate certificate.pem;
                    ssl_certificate_key key.pem;
                    gzip on;
                    gzip_types application/json;
                    proxy_bind %s;
                    %s
                }
            }
            """;

    static Optional<Path> find() {
        return Stream.of((System.getenv("PATH") + ":/usr/sbin").split(":", -1))
                .map(folder -> Path.of(folder, "nginx"))
                .filter(Files::isExecutable)
                .findFirst();
    }

    static Nginx start(String block) throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "nginx");
        int port = Ports.anyFree();
        Files.writeString(folder.resolve("nginx.conf"), CONFIGURATION.formatted(port, ADDRESS, block));
        run(
                        folder,
                        "openssl",
                        "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem")
                .onExit()
                .join();
        Process process = run(folder, find().orElseThrow().toString(), "-p . -c nginx.conf -e stderr");
        // It writes this file once it listens.
        await().until(() -> Files.exists(folder.resolve("nginx.pid")) || !process.isAlive());
        assertThat(process.isAlive())
                .as(Files.readString(folder.resolve("log")))
                .isTrue();
        return new Nginx(process, port);
    }

    String origin() {
        return "https://localhost:" + port;
    }

    RequestSpecification request() {
        return given().relaxedHTTPSValidation().baseUri(origin()).port(port);
    }

    private static Process run(Path folder, String program, String arguments) throws IOException {
        return new ProcessBuilder(Stream.concat(Stream.of(program), Stream.of(arguments.split(" ", -1)))
                        .toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
