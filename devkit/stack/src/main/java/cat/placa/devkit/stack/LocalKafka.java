package cat.placa.devkit.stack;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;

/** A Kafka broker in a process of its own. */
public record LocalKafka(JavaProcess process, int port) implements AutoCloseable {

    /** Starts the broker without waiting for it. */
    public static LocalKafka start(Path folder, int port, Path log) {
        List<String> arguments = List.of(
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                KafkaBroker.class.getName(),
                folder.toAbsolutePath().toString(),
                String.valueOf(port));
        return new LocalKafka(JavaProcess.start("Kafka", arguments, Map.of("CLASSPATH", ownClasspath()), log), port);
    }

    private static String ownClasspath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    public String bootstrapServers() {
        return Ports.LOOPBACK + ":" + port;
    }

    public LocalKafka awaitReady() {
        process.await(() -> isListening() && hasBroker());
        return this;
    }

    private boolean isListening() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }

    private boolean hasBroker() {
        try (Admin admin = Admin.create(Map.of(
                "bootstrap.servers", bootstrapServers(), "request.timeout.ms", 3000, "default.api.timeout.ms", 3000))) {
            return !admin.describeCluster()
                    .nodes()
                    .toCompletionStage()
                    .toCompletableFuture()
                    .join()
                    .isEmpty();
        } catch (CompletionException notYet) {
            return false;
        }
    }

    @Override
    public void close() {
        process.close();
    }
}
