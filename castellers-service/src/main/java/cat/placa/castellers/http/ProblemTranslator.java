package cat.placa.castellers.http;

import cat.placa.castellers.lineup.PlanException;
import cat.placa.castellers.roster.RosterException;
import io.quarkiverse.resteasy.problem.HttpProblem;
import io.quarkiverse.resteasy.problem.postprocessing.ProblemContext;
import io.quarkiverse.resteasy.problem.postprocessing.ProblemPostProcessor;
import jakarta.inject.Singleton;
import java.util.Locale;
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
        if (context.cause instanceof RosterException refused) {
            return Problems.of(
                    400, refused.problem().fault().code(), refused.problem().message(Locale.ENGLISH));
        }
        if (context.cause instanceof PlanException refused) {
            return Problems.of(400, refused.code(), String.valueOf(refused.getMessage()));
        }
        if (DatabaseOutage.explains(context.cause)) {
            return DatabaseOutage.problem();
        }
        if (problem.getStatusCode() >= 500) {
            LOG.error("A request failed", Nameless.copyOf(context.cause));
        }
        return Problems.standard(problem.getStatusCode());
    }
}
