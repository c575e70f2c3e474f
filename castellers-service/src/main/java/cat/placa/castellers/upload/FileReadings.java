package cat.placa.castellers.upload;

import cat.placa.castellers.intake.FileIntake;
import cat.placa.castellers.reading.Layout;
import cat.placa.castellers.reading.Overrides;
import cat.placa.castellers.reading.ReadResult;
import cat.placa.castellers.reading.RosterReader;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.ProblemCode;
import cat.placa.castellers.roster.Roster;
import cat.placa.http.RedactedException;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Runs the roster reader. Uploads, previews and erasures all come here, so that they cannot disagree. */
@Singleton
public class FileReadings {
    private static final Logger LOG = Logger.getLogger(FileReadings.class);
    private static final int PATIENCE_SECONDS = 10;

    private final Semaphore turn = new Semaphore(1, true);
    private final Limits limits;

    FileReadings(Limits limits) {
        this.limits = limits;
    }

    public ReadResult read(byte[] file, Overrides overrides) {
        try {
            return RosterReader.read(file, overrides, limits);
        } catch (RuntimeException e) {
            LOG.error("The reader failed on a file", new RedactedException(e));
            return rejected(ProblemCode.UNREADABLE_FILE);
        }
    }

    /** For work on a file inside a request. Even a small file can unzip to a large roster, so requests take turns. */
    public <T> T inTurn(Supplier<T> work) {
        try {
            if (!turn.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw FileIntake.busy();
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw FileIntake.busy();
        }
        try {
            return work.get();
        } finally {
            turn.release();
        }
    }

    static ReadResult rejected(ProblemCode why) {
        return new ReadResult(Roster.EMPTY, List.of(why.at(null)), Layout.UNKNOWN);
    }
}
