package cat.placa.castellers.colla;

import cat.placa.castellers.roster.Person;
import cat.placa.http.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** Takes someone out of every version of a roster, under all the names that they have had. */
public final class RosterErasure {
    /** The new version, and the ids of those who are gone. */
    public record Erased(Change change, Set<UUID> people) {}

    private RosterErasure() {}

    public static boolean hasEverHad(CollaRow colla, String name) {
        return !PersonTable.everCalled(colla.id, name).isEmpty();
    }

    /**
     * Erases whoever has or had this name, but of those in the current roster only one. The colla must be locked. The
     * new version supersedes every upload from before it.
     */
    public static Erased erase(CollaRow colla, String name) {
        VersionRow version = VersionRow.follow(colla, VersionRow.Cause.ERASURE);
        Set<UUID> ids = new HashSet<>(PersonTable.everCalled(colla.id, name));
        List<Person> current = PersonTable.withIds(version, ids);
        Optional<Person> meant = meantBy(name, current);
        current.forEach(person -> ids.remove(person.id()));
        meant.ifPresent(person -> ids.add(person.id()));
        Dictionaries.update(colla, meant.orElse(null), null);
        delete(colla, ids);
        VersionRow.getEntityManager().refresh(version);
        return new Erased(version.change(), ids);
    }

    private static Optional<Person> meantBy(String name, List<Person> current) {
        Optional<Person> calledSo =
                current.stream().filter(person -> person.name().equals(name)).findAny();
        if (calledSo.isEmpty() && current.size() > 1) {
            throw Refusal.conflict(
                    "ambiguous-name",
                    "Several people in the roster once had this name. Give the name that the one to erase has now.");
        }
        return calledSo.or(() -> current.stream().findAny());
    }

    /** Also lowers the count of each version that had them. */
    private static void delete(CollaRow colla, Set<UUID> ids) {
        Panache.flush();
        Panache.getEntityManager()
                .createNativeQuery("""
                        with erased as (delete from person where colla_id = ?1 and id = any(?2) returning *)
                        update roster_version v set people = people - (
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
