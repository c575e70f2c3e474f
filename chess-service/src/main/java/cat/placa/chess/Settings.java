package cat.placa.chess;

import cat.placa.http.HttpSettings;
import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.OptionalInt;

/** Every limit of the service. The defaults are in {@code application.properties}. */
@ConfigMapping(prefix = "chess")
public interface Settings extends HttpSettings {

    MemorySize maxFileSize();

    MemorySize maxUnpackedSize();

    MemorySize maxZstdWindow();

    int filesAtOnce();

    @WithName("file-patience")
    Duration fileQueueTimeout();

    Duration fileTimeout();

    /** The most that {@code missedMates} may be, unless {@link #maxMateMoves} is lower. */
    int maxMissedMates();

    int missedMatesPerGame();

    int rememberedPuzzles();

    int maxMateMoves();

    /** In all the variations of one solution. */
    int maxSolutionMoves();

    Duration defaultBudget();

    Duration maxBudget();

    /** Unless set, one for each processor, as far as the heap allows. */
    OptionalInt searchesAtOnce();

    int searchesWaiting();

    @WithName("search-patience")
    Duration searchQueueTimeout();
}
