package cat.placa.battleship.contest;

import cat.placa.access.live.EventStreams;
import cat.placa.access.live.Feed;
import cat.placa.access.token.Authorization;
import cat.placa.http.parameter.Parameters;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The steps of a bot's loop that take more than one transaction. */
@ApplicationScoped
class BotLoop {
    private final Attempts attempts;
    private final Contests contests;
    private final FleetDrawer drawer;
    private final EventStreams streams;
    private final int maxWaitSeconds;

    BotLoop(Attempts attempts, Contests contests, FleetDrawer drawer, EventStreams streams, ContestSettings settings) {
        this.attempts = attempts;
        this.contests = contests;
        this.drawer = drawer;
        this.streams = streams;
        this.maxWaitSeconds = settings.maxWaitSeconds();
    }

    /**
     * Waits until the entry has a board or the contest has finished. The wait is an event stream that nobody reads, so
     * it holds no thread and no connection, and ends when the replica stops.
     */
    Uni<Attempts.Turn> await(UUID id, UUID entry, int seconds, Authorization authorization) {
        Parameters.within("wait", seconds, 0, maxWaitSeconds);
        Attempts.Turn turn = attempts.turn(id, entry);
        if (seconds == 0 || !turn.leavesNothingToDo()) {
            return Uni.createFrom().item(turn);
        }
        Feed endOfWait = stream -> {
            if (!attempts.hasNothingToDo(id, entry)) {
                stream.end();
            }
        };
        return streams.open(Set.of(id), endOfWait)
                .onItem()
                .ignoreAsUni()
                .ifNoItem()
                .after(Duration.ofSeconds(seconds))
                .recoverWithUni(Uni.createFrom().voidItem())
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .invoke(authorization::recheck)
                .map(over -> attempts.turn(id, entry));
    }

    /**
     * The fleets are drawn between two transactions, so that drawing holds no connection and never delays the start. A
     * repeat that comes meanwhile waits for a permit to draw, and then finds the first response.
     */
    Attempts.Turn practise(UUID id, UUID entry) {
        return repeatedPractice()
                .orElseGet(() -> drawer.withPermit(() -> repeatedPractice()
                        .orElseGet(() ->
                                attempts.practise(id, entry, drawer.forPractice(attempts.countPractice(id, entry))))));
    }

    private Optional<Attempts.Turn> repeatedPractice() {
        try {
            return Optional.of(attempts.repeatPractice());
        } catch (Attempts.NotARepeat first) {
            return Optional.empty();
        }
    }

    /** Only after its commit can the last entry to finish be sure to see that all the others have. */
    Attempts.VolleyResults shoot(UUID id, UUID entry, Attempts.Volley volley) {
        Attempts.VolleyResults results = attempts.shoot(id, entry, volley);
        if (results.boardsLeft() == 0) {
            contests.finishIfDue(id);
        }
        return results;
    }
}
