package cat.placa.castellers.upload;

import cat.placa.access.database.DatabaseOutage;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.kafka.common.KafkaException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs one outbox's rounds on a thread of its own, so that a topic that cannot be written holds up no other. */
final class Relay {
    private static final Logger LOG = Logger.getLogger(Relay.class);
    private static final Duration REMIND_AFTER = Duration.ofMinutes(1);

    /** One round runs and one waits. That one will see whatever any further call was about. */
    private final ExecutorService thread = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(1), new ThreadPoolExecutor.DiscardPolicy());

    private final String what;
    private final BooleanSupplier round;
    private @Nullable String loggedCause;
    private Instant loggedAt = Instant.MIN;

    /** A {@code round} publishes one batch, and answers whether there may be more. */
    Relay(String what, BooleanSupplier round) {
        this.what = what;
        this.round = round;
    }

    void wake() {
        thread.execute(this::tryRound);
    }

    void stop() {
        thread.shutdownNow();
    }

    private void tryRound() {
        try {
            if (round.getAsBoolean()) {
                wake();
            }
            if (loggedCause != null) {
                LOG.infof("%s are being published again", what);
            }
            loggedCause = null;
        } catch (RuntimeException e) {
            report(e);
        }
    }

    /** Whenever the kind of failure changes, and again while it lasts. */
    private void report(RuntimeException failure) {
        // The connector wraps Kafka's failures in its own. Only Kafka's messages are known to quote no roster.
        KafkaException kafka = ExceptionUtils.throwableOfType(failure, KafkaException.class);
        Throwable cause = ExceptionUtils.getRootCause(failure);
        String kind = cause.getClass().getName();
        if (!thread.isShutdown() && (!kind.equals(loggedCause) || Instant.now().isAfter(loggedAt.plus(REMIND_AFTER)))) {
            String reason = kafka != null
                    ? kafka + ", from " + cause
                    : DatabaseOutage.explains(failure) ? DatabaseOutage.describe(failure) : kind;
            LOG.warnf("%s are not being published: %s", what, reason);
            loggedCause = kind;
            loggedAt = Instant.now();
        }
    }
}
