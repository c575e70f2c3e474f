package cat.placa.devkit.benchmark;

import cat.placa.chess.rules.notation.FenReader;
import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.lab.Program;
import cat.placa.devkit.stack.LocalService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** Each service's start time and resident memory, started as its image does. It reads Linux's /proc. */
final class Footprint {
    private static final int STARTS = 3;
    private static final int IDLE_SECONDS = 10;
    private static final int LOAD_SECONDS = 10;

    @FunctionalInterface
    private interface Load {
        Path script(LocalService service) throws IOException;
    }

    private final Lab lab;
    private final Optional<Path> release;

    private Footprint(Lab lab, Optional<Path> release) {
        this.lab = lab;
        this.release = release;
    }

    /** {@code release} is a checkout of another commit, in which the services have been packaged. */
    static void run(Lab lab, Optional<Path> release) throws IOException, InterruptedException {
        Footprint footprint = new Footprint(lab, release);
        String fen = FenReader.START.replace(' ', '_');
        footprint.measure(
                "chess",
                installation -> Map.of(),
                service -> Wrk.script(
                        lab.file("load.lua"),
                        Stream.of("check", "position")
                                .map(route -> "'GET', '/api/v1/%s?fen=%s'".formatted(route, fen))));
        footprint.measure(
                "battleship",
                installation -> lab.database(installation).settings(),
                service -> ShotBenchmark.script(lab, service));

        footprint.measure("castellers", lab::castellersSettings, service -> {
            Api colla = Api.of(service).create("/colles", Map.of("name", "Benchmark"));
            RosterBenchmarks.upload(colla, RosterBenchmarks.text(500));
            return Wrk.script(
                    lab.file("load.lua"),
                    Stream.of("'POST', '%s/repertoire', {Authorization = 'Bearer %s'}, '{}'"
                            .formatted(colla.prefix(), colla.token())));
        });
    }

    private void measure(String name, Function<String, Map<String, String>> settingsOf, Load load)
            throws IOException, InterruptedException {
        List<Image> images = new ArrayList<>(List.of(Image.build(lab, lab.root(), name, settingsOf.apply(name))));
        release.ifPresent(
                checkout -> images.add(Image.build(lab, checkout, name, settingsOf.apply(name + "_release"))));
        // The start that warms up also migrates the database.
        double[] seconds = Measure.medians(
                1,
                STARTS,
                images.stream()
                        .<DoubleSupplier>map(image -> image::secondsToReady)
                        .toArray(DoubleSupplier[]::new));

        try (LocalService service = images.get(0).start()) {
            double idle = idleMegabytes(service);
            Wrk.run(service.address(), load.script(service), 8, LOAD_SECONDS);
            System.out.printf(
                    "  %s: ready in %.2f s; %.0f MB idle; at most %.0f MB under load%n",
                    name, seconds[0], idle, megabytes(service, "VmHWM"));
        }
        if (release.isPresent()) {
            try (LocalService service = images.get(1).start()) {
                System.out.printf(
                        "    the release: ready in %.2f s; %.0f MB idle. This build takes %.2f of its time%n",
                        seconds[1], idleMegabytes(service), seconds[0] / seconds[1]);
            }
        }
    }

    private static double idleMegabytes(LocalService service) throws IOException, InterruptedException {
        TimeUnit.SECONDS.sleep(IDLE_SECONDS);
        return megabytes(service, "VmRSS");
    }

    private static double megabytes(LocalService service, String field) throws IOException {
        return Program.extractNumber(
                        Files.readString(Path.of(
                                "/proc", String.valueOf(service.process().pid()), "status")),
                        field + ":\\s+(\\d+)")
                / 1024;
    }
}
