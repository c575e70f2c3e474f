package cat.placa.battleship.contest;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.Optional;

/** The limits of contests. The defaults are in {@code application.properties}. */
@ConfigMapping(prefix = "battleship.contest")
public interface ContestSettings {
    int createdPerMinute();

    int entriesPerMinute();

    int practicesPerMinute();

    int maxEntries();

    int maxFleets();

    /** Fleets times a board's cells, which is the most shots that an attempt can hold. */
    int maxCells();

    int maxMinutes();

    int maxNameLength();

    int maxWaitSeconds();

    /** The processor time that drawing a contest's fleets may take. */
    Duration maxDrawTime();

    int drawsAtOnce();

    @WithName("draw-patience")
    Duration drawQueueTimeout();

    /** Without it, contests are kept for ever. */
    Optional<Duration> retention();
}
