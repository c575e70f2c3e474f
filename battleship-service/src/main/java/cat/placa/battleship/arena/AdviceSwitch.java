package cat.placa.battleship.arena;

import cat.placa.battleship.play.AdviceResource;
import cat.placa.http.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ResourceInfo;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Lets an operator turn the advice off, since a bot that only asks for it would win most contests. */
@ApplicationScoped
class AdviceSwitch {
    private final boolean enabled;

    AdviceSwitch(ContestSettings settings) {
        this.enabled = settings.adviceEnabled();
    }

    @ServerRequestFilter
    void refuseAdvice(ResourceInfo route) {
        if (!enabled && AdviceResource.class.equals(route.getResourceClass())) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN, "advice-off", "The operator has turned advice off on this server.");
        }
    }
}
