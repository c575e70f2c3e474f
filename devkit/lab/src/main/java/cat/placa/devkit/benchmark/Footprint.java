package cat.placa.devkit.benchmark;

import cat.placa.chess.notation.FenReader;
import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.lab.Program;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.Ports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Each service's start time and resident memory, with the JVM options that it ships with. It reads Linux's /proc. */
final class Footprint {
    private static final int LOAD_SECONDS = 10;

    @FunctionalInterface
    private interface Load {
        Path script(LocalService service) throws IOException;
    }

    private Footprint() {}

    static void run(Lab lab) throws IOException, InterruptedException {
        String fen = FenReader.START.replace(' ', '_');
        measure(
                lab,
                "chess",
                Map.of(),
                service -> Wrk.script(
                        lab.file("load.lua"),
                        Stream.of("check", "position")
                                .map(route -> "'GET', '/api/v1/%s?fen=%s'".formatted(route, fen))));
        measure(
                lab,
                "battleship",
                lab.database("battleship").settings(),
                service -> ShotBenchmark.script(lab, service));

        Map<String, String> settings = new HashMap<>(lab.database("castellers").settings());
        settings.put("kafka.bootstrap.servers", lab.kafka(Ports.anyFree()).bootstrapServers());
        measure(lab, "castellers", settings, service -> {
            Api colla = Api.of(service).create("/colles", Map.of("name", "Benchmark"));
            RosterBenchmarks.upload(colla, RosterBenchmarks.text(500));
            return Wrk.script(
                    lab.file("load.lua"),
                    Stream.of("'POST', '%s/repertoire', {Authorization = 'Bearer %s'}, '{}'"
                            .formatted(colla.prefix(), colla.token())));
        });
    }

    private static void measure(Lab lab, String name, Map<String, String> settings, Load load)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        try (LocalService service = lab.service(name + "-service", settings)) {
            double seconds = (System.nanoTime() - start) / 1e9;
            TimeUnit.SECONDS.sleep(LOAD_SECONDS);
            double idle = megabytes(service, "VmRSS");
            Wrk.run(service.address(), load.script(service), 8, LOAD_SECONDS);
            System.out.printf(
                    "  %s: ready in %.1f s; %.0f MB idle; at most %.0f MB under load%n",
                    name, seconds, idle, megabytes(service, "VmHWM"));
        }
    }

    private static double megabytes(LocalService service, String field) throws IOException {
        return Program.extractNumber(
                        Files.readString(Path.of(
                                "/proc", String.valueOf(service.process().pid()), "status")),
                        field + ":\\s+(\\d+)")
                / 1024;
    }
}
