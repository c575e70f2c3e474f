package cat.placa.castellers.upload;

import cat.placa.castellers.roster.rules.FileProblem;
import cat.placa.castellers.roster.rules.ProblemCode;
import com.fasterxml.jackson.annotation.JsonInclude;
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

        @Schema(description = "In Catalan or English, as Accept-Language prefers")
        String message,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Schema(description = "For needs-confirmation, the id to give in 'yes' or 'no'")
        @Nullable
        String question) {

    public static List<ProblemView> allOf(List<FileProblem> problems, Locale language) {
        return problems.stream()
                .map(problem -> new ProblemView(
                        problem.line(),
                        problem.fault().severity(),
                        problem.fault().code(),
                        problem.message(language),
                        problem.fault().isQuestion() ? problem.arguments().get(0) : null))
                .toList();
    }
}
