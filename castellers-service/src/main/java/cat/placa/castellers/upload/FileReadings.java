package cat.placa.castellers.upload;

import cat.placa.castellers.Settings;
import cat.placa.castellers.rosterfile.rules.Layout;
import cat.placa.castellers.rosterfile.rules.ReadResult;
import cat.placa.castellers.rosterfile.rules.RosterReader;
import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.ProblemCode;
import cat.placa.http.client.Client;
import cat.placa.http.problem.RedactedException;
import cat.placa.http.client.SharedPool;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jboss.logging.Logger;

/** Runs the roster reader. Uploads, previews and erasures all come here, so that they cannot disagree. */
@Singleton
public class FileReadings {
    private static final Logger LOG = Logger.getLogger(FileReadings.class);

    private final SharedPool turns = new SharedPool(1, 1, 1, "Too many files are being read. Try again.");
    private final Duration patience;
    private final Limits limits;

    FileReadings(Limits limits, Settings settings) {
        this.patience = settings.filePatience();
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
    public <T> Uni<T> inTurn(Client client, Supplier<T> work) {
        SharedPool.Place turn = turns.placeFor(client);
        return turn.takeWithin(1, patience)
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(taken -> work.get())
                .eventually(turn::close);
    }

    /** The same on this thread, and so in its transaction. */
    public <T> T awaitTurn(Client client, Supplier<T> work) {
        try (SharedPool.Place turn = turns.placeFor(client)) {
            turn.await(1, patience);
            return work.get();
        }
    }

    static ReadResult rejected(ProblemCode why) {
        return new ReadResult(List.of(), List.of(why.at(null)), Layout.UNKNOWN);
    }
}
