package cat.placa.devkit.lab;

import cat.placa.devkit.stack.StartException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs external programs, such as psql and wrk. */
public final class Program {
    private Program() {}

    /** Debian puts the chess programs in a folder that is not on every PATH. */
    public static String find(String name) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH") + File.pathSeparator + "/usr/games")
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(
                        () -> new StartException("Cannot find %s. Install it, or put it on the PATH.".formatted(name)))
                .toString();
    }

    /** Runs a program and returns all that it printed. It throws if the program fails. */
    public static String run(String name, Object... arguments) {
        List<String> command = Stream.concat(
                        Stream.of(find(name)), Stream.of(arguments).map(String::valueOf))
                .toList();
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(command + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The number in the first group of {@code pattern}. */
    public static double extractNumber(String output, String pattern) {
        Matcher match = Pattern.compile(pattern).matcher(output);
        if (!match.find()) {
            throw new IllegalStateException("No '%s' in: %s".formatted(pattern, output));
        }
        return Double.parseDouble(match.group(1));
    }
}
