package cat.placa.castellers.colla;

import cat.placa.access.AccessSettings;
import cat.placa.access.SkippedDuringOutage;
import cat.placa.castellers.Settings;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.persistence.Query;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Deletes the colles and the versions that the operator does not want kept. Without settings, that is none. */
@ApplicationScoped
class RosterRetention {
    private static final String UNUSED_COLLES = """
            select id from colla c
            where greatest(
                    created_at,
                    changed_at,
                    (select max(uploaded_at) from upload where colla_id = c.id),
                    (select max(starts_at) from gathering where colla_id = c.id))
                < now() - make_interval(secs => ?1)""";

    /** Never the current version, and none that {@link CatchUp} still has to read. */
    private static final String OLD_VERSIONS = """
            v.colla_id = c.id and v.number < c.version and c.dictionary_version = c.version and v.cause not like 'EXPIRED%'
            and (v.number <= c.version - ?1 or extract(epoch from now() - v.created_at) > ?2)""";

    private final Settings settings;

    RosterRetention(Settings settings) {
        this.settings = settings;
    }

    @Scheduled(
            every = AccessSettings.CLEAN_UP_INTERVAL,
            delayed = AccessSettings.CLEAN_UP_INTERVAL,
            concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void cleanUp() {
        settings.collaRetention().ifPresent(this::deleteUnusedColles);
        if (settings.maxVersions().isPresent() || settings.versionRetention().isPresent()) {
            expireVersions(
                    settings.maxVersions().orElse(Integer.MAX_VALUE),
                    settings.versionRetention().orElse(ChronoUnit.FOREVER.getDuration()));
        }
        deleteExpiredPeople();
    }

    void deleteUnusedColles(Duration age) {
        colles(UNUSED_COLLES, age.toSeconds()).forEach(colla -> deleteIfUnused(colla, age));
    }

    /** Looks again under the lock, since a change may have come first. */
    @Transactional
    void deleteIfUnused(UUID id, Duration age) {
        lock(id).filter(colla -> !colles(UNUSED_COLLES + " and id = ?2", age.toSeconds(), id)
                        .isEmpty())
                .ifPresent(CollaRow::deleteWithAllItHas);
    }

    void expireVersions(int kept, Duration age) {
        colles("select distinct c.id from colla c, roster_version v where " + OLD_VERSIONS, kept, age.toSeconds())
                .forEach(colla -> expireVersions(colla, kept, age));
    }

    @Transactional
    void expireVersions(UUID colla, int kept, Duration age) {
        lock(colla);
        query("""
                update roster_version v set cause = 'EXPIRED_' || cause, people = 0, fingerprint = null, expired_at = now()
                from colla c where c.id = ?3 and
                """ + OLD_VERSIONS, kept, age.toSeconds(), colla).executeUpdate();
    }

    /** A while after their versions, so that a request that has just found one still reads all of it. */
    void deleteExpiredPeople() {
        colles("select distinct colla_id from roster_version where expired_at < now() - interval '2 minutes'")
                .forEach(colla -> expiredBases(colla).forEach(base -> deletePeople(colla, base)));
    }

    @Transactional
    List<Integer> expiredBases(UUID colla) {
        return Panache.getSession()
                .createNativeQuery("""
                        select base from roster_version where colla_id = ?1
                        group by base having max(expired_at) < now() - interval '2 minutes'""", Integer.class)
                .setParameter(1, colla)
                .list();
    }

    /** Not while a version that is kept has this base. The last row of anyone in a saved line-up stays, for their name. */
    @Transactional
    void deletePeople(UUID colla, int base) {
        lock(colla);
        query("""
                delete from person where colla_id = ?1 and base = ?2
                and not exists (
                    select from roster_version where colla_id = ?1 and base = ?2
                    and (cause not like 'EXPIRED%' or expired_at >= now() - interval '2 minutes'))
                and (name, version) not in (
                    select distinct on (id) name, version from person
                    where colla_id = ?1 and not removed and id in (
                        select person_id from placement
                        join lineup on lineup.id = lineup_id join gathering g on g.id = gathering_id where g.colla_id = ?1)
                    order by id, version desc)""", colla, base).executeUpdate();
        query("""
                update roster_version set expired_at = null
                where colla_id = ?1 and base = ?2 and expired_at < now() - interval '2 minutes'""", colla, base).executeUpdate();
    }

    @Transactional
    List<UUID> colles(String select, Object... values) {
        List<?> ids = query(select, values).getResultList();
        return ids.stream().map(UUID.class::cast).toList();
    }

    private static Optional<CollaRow> lock(UUID colla) {
        return CollaRow.findByIdOptional(colla, LockModeType.PESSIMISTIC_WRITE);
    }

    private static Query query(String statement, Object... values) {
        Query query = Panache.getEntityManager().createNativeQuery(statement);
        for (int i = 0; i < values.length; i++) {
            query.setParameter(i + 1, values[i]);
        }
        return query;
    }
}
