package cat.placa.devkit.stack;

import static java.util.Objects.requireNonNullElse;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A durable PostgreSQL server, run from the binaries in a Maven artifact. */
public final class LocalPostgres implements AutoCloseable {
    private final EmbeddedPostgres server;

    private final Path folder;

    private LocalPostgres(Path folder, EmbeddedPostgres server) {
        this.folder = folder;
        this.server = server;
    }

    public static LocalPostgres start(Path folder, int port, Path log) {
        try {
            return new LocalPostgres(
                    folder,
                    EmbeddedPostgres.builder()
                            .setDataDirectory(folder)
                            .setCleanDataDirectory(false)
                            .setOverrideWorkingDirectory(binariesFolder(folder))
                            .setPort(port)
                            .setLocaleConfig("locale", "C")
                            // The library turns both off, which loses acknowledged writes in a power cut.
                            .setServerConfig("fsync", "on")
                            .setServerConfig("synchronous_commit", "on")
                            .setServerConfig("unix_socket_directories", "''")
                            .setRegisterShutdownHook(false)
                            .setPGStartupWait(Duration.ofMinutes(1))
                            .setOutputRedirector(Redirect.appendTo(log.toFile()))
                            .setErrorRedirector(Redirect.appendTo(log.toFile()))
                            .start());
        } catch (IOException | IllegalStateException e) {
            throw new StartException("PostgreSQL did not start (%s). See %s".formatted(e.getMessage(), log), e);
        }
    }

    /** The binaries go beside the data, since the library's shared folder is writable only by its first user. */
    private static File binariesFolder(Path data) throws IOException {
        File binaries = data.resolveSibling("postgres-binaries").toFile();
        // The library marks a copy once it is whole, but cannot finish one that was interrupted.
        for (File unfinished :
                requireNonNullElse(binaries.listFiles(copy -> !new File(copy, ".exists").exists()), new File[0])) {
            FileUtils.forceDelete(unfinished);
        }
        return binaries;
    }

    public Database superuser() {
        return new Database(Ports.LOOPBACK, server.getPort(), "postgres", "postgres", "postgres");
    }

    /** Sends SIGKILL to the server and all its backends. The next start recovers from the write-ahead log. */
    public void kill() throws IOException {
        ProcessHandle postmaster = ProcessHandle.of(Long.parseLong(
                        Files.readAllLines(folder.resolve("postmaster.pid")).get(0)))
                .orElseThrow();
        List<ProcessHandle> processes =
                Stream.concat(Stream.of(postmaster), postmaster.descendants()).toList();
        processes.forEach(ProcessHandle::destroyForcibly);
        processes.forEach(process -> process.onExit().join());
        // Releases the library's lock on the folder.
        close();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
