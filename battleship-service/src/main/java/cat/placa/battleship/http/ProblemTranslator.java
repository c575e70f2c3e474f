package cat.placa.battleship.http;

import cat.placa.battleship.board.RuleException;
import io.quarkiverse.resteasy.problem.HttpProblem;
import io.quarkiverse.resteasy.problem.postprocessing.ProblemContext;
import io.quarkiverse.resteasy.problem.postprocessing.ProblemPostProcessor;
import jakarta.inject.Singleton;
import org.jboss.logging.Logger;

/** Gives every failure of a route its status, code and detail. The library's own texts name Java types. */
@Singleton
class ProblemTranslator implements ProblemPostProcessor {
    private static final Logger LOG = Logger.getLogger(ProblemTranslator.class);

    @Override
    public HttpProblem apply(HttpProblem problem, ProblemContext context) {
        if (context.cause instanceof HttpProblem) {
            return problem;
        }
        if (context.cause instanceof RuleException broken) {
            return Problems.of(broken.isConflict() ? 409 : 400, broken.code(), String.valueOf(broken.getMessage()));
        }
        if (DatabaseOutage.explains(context.cause)) {
            return DatabaseOutage.problem();
        }
        if (problem.getStatusCode() >= 500) {
            LOG.error("A request failed", context.cause);
        }
        return Problems.standard(problem.getStatusCode());
    }
}
