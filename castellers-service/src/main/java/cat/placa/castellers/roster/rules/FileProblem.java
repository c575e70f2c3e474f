package cat.placa.castellers.roster.rules;

import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a file. The words that fill its message are kept apart, so that it can be told in any language.
 * Uploads store it as JSON, so its components keep their names.
 *
 * @param line from 1, or null for the file as a whole
 */
public record FileProblem(@Nullable Integer line, ProblemCode fault, List<String> arguments) {
    private static final ResourceBundle.Control ENGLISH_OTHERWISE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    public String message(Locale language) {
        return words(language).getString(fault.messageKey()).formatted(arguments.toArray());
    }

    /** Everything that is said about a file, in Catalan or else in English. */
    public static ResourceBundle words(Locale language) {
        return ResourceBundle.getBundle("problems", language, ENGLISH_OTHERWISE);
    }

    /** The same, without anything that it quotes from the file. */
    public FileProblem blanked() {
        return new FileProblem(
                line,
                fault,
                arguments.stream()
                        .map(argument -> argument.matches("\\d{1,5}") ? argument : "…")
                        .toList());
    }

    public boolean isError() {
        return fault.severity() == ProblemCode.Severity.ERROR;
    }

    public FileProblem onLine(int number) {
        return new FileProblem(number, fault, arguments);
    }
}
