package cat.placa.castellers.colla;

import cat.placa.access.AccessSettings;
import cat.placa.access.SkippedDuringOutage;
import cat.placa.castellers.roster.PositionDictionary;
import io.quarkus.hibernate.orm.panache.Panache;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Completes what was written under schema V1, which has no ids and no stored dictionary. A colla is behind after the
 * upgrade, and again whenever a replica of that release changes it. A migration could not do this: Catalan order needs
 * the service, and a large database would be locked for too long.
 */
@ApplicationScoped
class CatchUp {
    /** The colla must be locked. */
    void complete(CollaRow colla) {
        if (colla.isBehind()) {
            versionsWithoutIds(colla.id).forEach(version -> identify(colla.id, version));
            colla.dictionaryVersion = colla.version;
            Dictionaries.replace(Map.of(colla.id, PositionDictionary.of(Rosters.at(colla, null))));
        }
    }

    /** Also runs at the start, so that few requests have to wait for their colla. */
    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void completeAll() {
        for (UUID colla : behind()) {
            // A transaction for each version, since a long history would not fit in one.
            versionsWithoutIds(colla).forEach(version -> identify(colla, version));
            lockAndComplete(colla);
        }
    }

    @Transactional
    List<UUID> behind() {
        return CollaRow.find("select id from CollaRow where dictionaryVersion <> version")
                .project(UUID.class)
                .list();
    }

    @Transactional
    void lockAndComplete(UUID colla) {
        CollaRow.<CollaRow>findByIdOptional(colla, LockModeType.PESSIMISTIC_WRITE)
                .ifPresent(this::complete);
    }

    @Transactional
    List<Integer> versionsWithoutIds(UUID colla) {
        return Panache.getSession()
                .createNativeQuery(
                        "select distinct version from person where colla_id = ?1 and id is null order by version",
                        Integer.class)
                .setParameter(1, colla)
                .list();
    }

    /** Each person continues whoever had their name in the version before. A version that removes a name and adds one is a rename. */
    @Transactional
    void identify(UUID colla, int version) {
        CollaRow.findById(colla, LockModeType.PESSIMISTIC_WRITE);
        Panache.getEntityManager()
                .createNativeQuery("""
                        update person p set (id, member_number, injured) = (
                            select coalesce(known.id, gen_random_uuid()), known.member_number, coalesce(known.injured, false)
                            from (select) always left join (
                                select * from person k
                                where k.colla_id = ?1 and k.version < ?2
                                and k.base = (select base from roster_version where colla_id = ?1 and number = ?2 - 1)
                                and k.name = coalesce(
                                    (select name from person where colla_id = ?1 and version = ?2 and id is null and removed), p.name)
                                order by k.version desc limit 1) known on not known.removed)
                        where p.colla_id = ?1 and p.version = ?2 and p.id is null""")
                .setParameter(1, colla)
                .setParameter(2, version)
                .executeUpdate();
    }
}
