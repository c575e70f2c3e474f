package cat.placa.castellers.upload;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.upload.tracing.StoredTraces;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stores events as queued uploads, which from then on cannot be lost. An event may come any number of times. */
@ApplicationScoped
public class EventInbox {
    /** An event, and how to get the file and the options that it carries. Those are asked only if the upload is new. */
    public record Arrival(
            FileUploaded event,
            Supplier<byte[]> inlineFile,
            Supplier<UploadOptions> options,
            @Nullable String traceparent) {}

    /** Stores them in this order, and answers why for each one that can never be stored. */
    @Transactional
    public Map<Arrival, UnusableEvent> admit(List<Arrival> arrivals) {
        Set<UUID> colles = CollaRow.preventDeletion(
                arrivals.stream().map(arrival -> arrival.event().colla()).toList());
        Map<UUID, UUID> collaByUpload = UploadRow.collesOf(
                arrivals.stream().map(arrival -> arrival.event().id()).toList());
        Map<Arrival, UnusableEvent> unusable = new HashMap<>();
        for (Arrival arrival : arrivals) {
            try {
                admit(arrival, colles, collaByUpload);
            } catch (UnusableEvent why) {
                unusable.put(arrival, why);
                UploadRow.rememberRefused(arrival.event());
            }
        }
        return unusable;
    }

    private void admit(Arrival arrival, Set<UUID> colles, Map<UUID, UUID> collaByUpload) {
        FileUploaded event = arrival.event();
        if (!colles.contains(event.colla())) {
            if (!CollaRow.wasDeleted(event.colla())) {
                throw new UnusableEvent("unknown-colla", "There is no colla " + event.colla() + ".");
            }
        } else if (!collaByUpload.containsKey(event.id())) {
            UploadRow.enqueue(
                    event, arrival.inlineFile().get(), arrival.options().get(), /* published= */ true);
            StoredTraces.save(event.id(), arrival.traceparent());
            collaByUpload.put(event.id(), event.colla());
        } else if (!event.colla().equals(collaByUpload.get(event.id()))) {
            throw new UnusableEvent("id-of-another-colla", "The upload " + event.id() + " belongs to another colla.");
        }
    }
}
