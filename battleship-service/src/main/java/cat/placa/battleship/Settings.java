package cat.placa.battleship;

import cat.placa.access.AccessSettings;
import cat.placa.http.HttpSettings;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithName;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** Every limit of the service. The defaults are in {@code application.properties}. */
@ConfigMapping(prefix = "battleship")
public interface Settings extends HttpSettings, AccessSettings {

    int shotsPerPage();

    /** Games are kept for ever, unless set. */
    Optional<Duration> gameRetention();

    /** Boards are kept for ever, unless set. */
    Optional<Duration> boardRetention();

    OptionalInt maxBoards();

    int boardsPerMinute();

    int gamesPerMinute();

    /** A bot that only asks for advice would win most contests. */
    @WithName("contest.advice-enabled")
    boolean adviceEnabled();
}
