package cat.placa.devkit.benchmark;

import cat.placa.chess.file.rules.pgn.PgnReader;
import cat.placa.chess.file.rules.pgn.Replayer;
import cat.placa.chess.file.rules.pgn.TextInput;
import cat.placa.chess.file.rules.pgn.WrittenGame;
import cat.placa.chess.rules.notation.Language;
import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.lab.Program;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Replaying games, beside pgn-extract. */
final class PgnBenchmark {
    private static final int COPIES = 20;

    private PgnBenchmark() {}

    static void run(Lab lab, Path sample) throws IOException {
        Path file = repeated(sample, COPIES, lab.file("games.pgn"));
        long games = replay(file);
        Api chess = Api.of(lab.service("chess-service", Map.of(), "-Xmx128m"));
        double first = Measure.seconds(() -> upload(chess, file, games));
        double[] seconds = Measure.medianSeconds(
                12,
                9,
                () -> replay(file),
                () -> upload(chess, file, games),
                () -> Program.run("pgn-extract", "-s", "-r", file));
        System.out.printf(
                "  %d games: %.0f a second; pgn-extract %.0f; %.2fx%n",
                games, games / seconds[0], games / seconds[2], seconds[2] / seconds[0]);
        System.out.printf("  Through HTTP: %.0f a second; %.2fx%n", games / seconds[1], seconds[2] / seconds[1]);
        System.out.printf(
                "  The first upload after the start: %.0f a second; %.2fx%n", games / first, seconds[2] / first);

        int copies = (int) ((100 << 20) / (Files.size(sample) + 1));
        Path large = repeated(sample, copies, file);
        System.out.printf(
                "  %d MB with a 128 MB heap: %.1f s%n",
                Files.size(large) >> 20, Measure.seconds(() -> upload(chess, large, games / COPIES * copies)));
        Files.delete(large);
    }

    private static Path repeated(Path sample, int copies, Path file) throws IOException {
        try (OutputStream output = Files.newOutputStream(file)) {
            for (int copy = 0; copy < copies; copy++) {
                Files.copy(sample, output);
                output.write('\n');
            }
        }
        return file;
    }

    private static long replay(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            PgnReader reader = new PgnReader(TextInput.open(input), Language.ENGLISH);
            Replayer replayer = new Replayer(Language.ENGLISH, null);
            long games = 0;
            for (WrittenGame game = reader.next(); game != null; game = reader.next()) {
                Measure.require(replayer.replay(game).error() == null, "games without errors");
                games++;
            }
            return games;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void upload(Api chess, Path file, long games) {
        String answer = Program.run(
                "sh",
                "-c",
                "curl --silent --fail --data-binary @\"$0\" \"$1\" | wc -l",
                file,
                chess.request("/pgn").build().uri());
        Measure.require(Long.parseLong(answer.strip()) == games, games + " lines");
    }
}
