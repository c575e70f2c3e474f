package cat.placa.castellers.roster;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.rules.RosterEntry;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Takes someone out of every version of a roster, under all the names that they have had. */
public final class RosterErasure {
    private RosterErasure() {}

    /**
     * The colla must be locked. The new version supersedes every upload from before it.
     *
     * @param ids none for someone who was never in the roster
     * @param spellings later files that list any of these do not bring the person back
     */
    public static Change erase(CollaRow colla, Set<UUID> ids, List<RosterEntry> spellings) {
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.ERASURE);
        colla.erasedAt = version.createdAt;
        PersonTable.withIds(version, ids).forEach(member -> Dictionaries.update(colla, member.person(), null));
        delete(colla, ids);
        LeaverTable.delete(colla.id, ids);
        ErasedNameTable.add(colla, spellings);
        VersionRow.getEntityManager().refresh(version);
        return version.change();
    }

    /** Also lowers the count of each version that had them, and drops the fingerprints, against which a guess could be checked. */
    private static void delete(CollaRow colla, Set<UUID> ids) {
        Panache.flush();
        Panache.getEntityManager()
                .createNativeQuery("""
                        with erased as (delete from person where colla_id = ?1 and id = any(?2) returning *)
                        update roster_version v set fingerprint = null, people = people - (
                            select count(*) from (
                                select distinct on (name) removed from erased
                                where erased.base = v.base and erased.version <= v.number
                                order by name, version desc) latest
                            where not removed)
                        where colla_id = ?1""")
                .setParameter(1, colla.id)
                .setParameter(2, ids.toArray(UUID[]::new))
                .executeUpdate();
    }
}
