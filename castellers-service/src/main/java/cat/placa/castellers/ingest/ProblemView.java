package cat.placa.castellers.ingest;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.roster.FileProblem;
import cat.placa.castellers.roster.ProblemCode;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(name = "FileProblem")
public record ProblemView(
        @Schema(description = "From 1; null for the file as a whole") @Nullable
        Integer line,

        ProblemCode.Severity severity,
        @Schema(examples = "unknown-position") String code,

        @Schema(description = "In Catalan where Accept-Language starts with ca, or else in English")
        String message) {

    static List<ProblemView> allOf(List<FileProblem> problems, HttpServerRequest http) {
        boolean catalan =
                requireNonNullElse(http.getHeader("Accept-Language"), "").matches("(?i)ca\\b.*");
        Locale language = catalan ? Locale.forLanguageTag("ca") : Locale.ENGLISH;
        return problems.stream()
                .map(problem -> new ProblemView(
                        problem.line(),
                        problem.fault().severity(),
                        problem.fault().code(),
                        problem.message(language)))
                .toList();
    }
}
