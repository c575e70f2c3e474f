package cat.placa.castellers.upload;

import cat.placa.access.AccessSettings;
import cat.placa.access.database.SkippedDuringOutage;
import cat.placa.access.database.Sweeper;
import cat.placa.castellers.Settings;
import cat.placa.castellers.colla.CollaActivity;
import cat.placa.castellers.colla.CollaRows;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;

/** Deletes the records of finished uploads that the operator does not want kept. Without settings, that is none. */
@ApplicationScoped
class UploadRetention implements CollaActivity {
    private final Settings settings;
    private final Sweeper sweeper;

    UploadRetention(Settings settings, Sweeper sweeper) {
        this.settings = settings;
        this.sweeper = sweeper;
    }

    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, delayed = AccessSettings.CLEAN_UP_INTERVAL)
    @SkippedDuringOutage
    void cleanUp() {
        if (settings.maxUploads().isPresent() || settings.uploadRetention().isPresent()) {
            delete(
                    settings.maxUploads().orElse(Integer.MAX_VALUE),
                    settings.uploadRetention().orElse(ChronoUnit.FOREVER.getDuration()));
        }
    }

    /** Those of the roster's last change stay, since a repeat of their events would be applied again. */
    void delete(int kept, Duration age) {
        sweeper.delete(
                "upload",
                10_000,
                """
                id in (
                    select u.id from %s c join (
                        select *, row_number() over (partition by colla_id order by uploaded_at desc, arrival desc) as place
                        from upload) u on u.colla_id = c.id
                    where (place > ?1 or extract(epoch from now() - uploaded_at) > ?2)
                        and status <> 'QUEUED' and (outcome_published or not ?3)
                        and uploaded_at is distinct from c.changed_at)""".formatted(CollaRows.LAST_CHANGES),
                kept,
                age.toSeconds(),
                settings.publishOutcomes());
    }

    @Override
    public boolean wasActiveSince(UUID colla, Instant time) {
        return UploadRow.count("collaId = ?1 and uploadedAt >= ?2", colla, time) > 0;
    }
}
