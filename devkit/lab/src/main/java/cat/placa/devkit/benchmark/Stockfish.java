package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Program;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** A running Stockfish, with its default of one thread. */
final class Stockfish implements AutoCloseable {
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

    @Override
    public void close() {
        process.destroy();
    }
}
