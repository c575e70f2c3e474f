package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the load generator wrk measured. */
record Wrk(double perSecond, double p99Millis) {
    /** {@code script} is Lua whose {@code request} function makes each request. Every answer must be a success. */
    static Wrk run(URI server, Path script, int connections, int seconds) {
        String output = Program.run(
                "wrk",
                "--threads",
                1,
                "--connections",
                connections,
                "--duration",
                seconds,
                "--latency",
                "--script",
                script,
                server);
        Measure.require(
                !output.contains("Non-2xx") && !output.contains("Socket errors"), "no failed request: " + output);
        double millisPerUnit =
                output.matches("(?s).*99% +[\\d.]+us.*") ? 0.001 : output.matches("(?s).*99% +[\\d.]+ms.*") ? 1 : 1000;
        return new Wrk(
                Program.extractNumber(output, "Requests/sec: +([\\d.]+)"),
                millisPerUnit * Program.extractNumber(output, "99% +([\\d.]+)"));
    }

    /** Writes a script that cycles through these requests. Each is given as the Lua arguments of {@code wrk.format}. */
    static Path script(Path file, Stream<String> requests) throws IOException {
        return Files.writeString(file, """
                local requests, last = {}, 0
                init = function() requests = {%s} end
                request = function() last = last %% #requests + 1 return requests[last] end
                """.formatted(requests.map(arguments -> "wrk.format(" + arguments + ")")
                .collect(Collectors.joining(",\n"))));
    }
}
