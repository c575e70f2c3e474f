package cat.placa.access.live;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Singleton;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets the {@link Feed}s of one subject share one read of the database after each notification. */
@Singleton
public class SharedReads {
    private final Map<UUID, AtomicReference<@Nullable Object>> latest = new ConcurrentHashMap<>();

    /** A result that is newer than the subject's last notification, though perhaps older than the caller's stream. */
    public <T> T of(UUID subject, Class<T> type, Supplier<T> read) {
        AtomicReference<@Nullable Object> result = latest.computeIfAbsent(subject, id -> new AtomicReference<>());
        synchronized (result) {
            if (result.get() == null) {
                result.set(read.get());
            }
            return type.cast(requireNonNull(result.get()));
        }
    }

    void forget(UUID subject) {
        latest.remove(subject);
    }

    void forgetAll() {
        latest.clear();
    }
}
