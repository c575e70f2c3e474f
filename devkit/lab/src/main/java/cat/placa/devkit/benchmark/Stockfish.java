package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Program;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A running Stockfish, with its default of one thread. */
final class Stockfish implements AutoCloseable {
    private static final Pattern MATE = Pattern.compile("score mate (\\d+)\\b(?! upperbound)");

    private final Process process;
    private final BufferedReader answers;
    private final PrintStream commands;

    Stockfish() throws IOException {
        process = new ProcessBuilder(Program.find("stockfish")).start();
        answers = process.inputReader();
        commands = new PrintStream(process.getOutputStream(), true, StandardCharsets.US_ASCII);
    }

    /** Starts a search, and returns the first line of output that starts with {@code ending}. */
    String go(String fen, String what, String ending) {
        commands.println("position fen " + fen + "\ngo " + what);
        return answers.lines()
                .filter(line -> line.startsWith(ending))
                .findFirst()
                .orElseThrow();
    }

    /** Searches with an empty hash table, and returns the length of the shortest mate that it announced. */
    @Nullable
    Integer findMate(String fen, Duration time) {
        commands.println("ucinewgame\nposition fen " + fen + "\ngo movetime " + time.toMillis());
        return answers.lines()
                .takeWhile(line -> !line.startsWith("bestmove"))
                .flatMap(line -> MATE.matcher(line).results())
                .map(match -> Integer.valueOf(match.group(1)))
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    @Override
    public void close() {
        process.destroy();
    }
}
