package cat.placa.castellers.roster;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.reconciliation.LeaverMatching;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Someone who is or was in the roster.
 *
 * @param latest as they are, or as they were when they left
 * @param ids theirs, and any that they were stored under before a respelling was recognised
 * @param spellings every way in which they have been stored
 */
public record KnownPerson(RosterEntry latest, boolean inRoster, Set<UUID> ids, List<RosterEntry> spellings) {
    private static final String HISTORY = """
            select * from (
                select %1$s from person where colla_id = ? and not removed
                union all select %1$s from leaver where colla_id = ?) history""".formatted(EntryColumns.ALL);

    /** Everyone who has or had this name, in any spelling: the members first. It reads the whole history, a row at a time. */
    public static List<KnownPerson> allCalled(CollaRow colla, String name) {
        Set<UUID> found = new HashSet<>();
        Predicate<RosterEntry> isCalled = LeaverMatching.isCalled(name);
        var unused = EntryColumns.selectSome(
                HISTORY,
                EntryColumns::entry,
                entry -> isCalled.test(entry) && found.add(entry.id()),
                colla.id,
                colla.id);
        return withIds(colla, found);
    }

    private static List<KnownPerson> withIds(CollaRow colla, Set<UUID> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        Map<UUID, UUID> latestIds = latestIds(colla, ids);
        Set<List<Object>> seen = new HashSet<>();
        Map<UUID, List<RosterEntry>> spellings = EntryColumns.selectSome(
                        HISTORY + " where id = any(?)",
                        EntryColumns::entry,
                        entry -> seen.add(List.of(entry.id(), entry.spellings())),
                        colla.id,
                        colla.id,
                        latestIds.keySet().toArray(UUID[]::new))
                .stream()
                .collect(Collectors.groupingBy(entry -> latestIds.get(entry.id())));
        return Stream.concat(
                        Rosters.members(colla, spellings.keySet()).stream().map(entry -> of(entry, true, spellings)),
                        Rosters.leavers(colla, spellings.keySet()).stream().map(entry -> of(entry, false, spellings)))
                .toList();
    }

    private static KnownPerson of(RosterEntry latest, boolean inRoster, Map<UUID, List<RosterEntry>> spellings) {
        List<RosterEntry> own = requireNonNull(spellings.get(latest.id()));
        return new KnownPerson(
                latest, inRoster, own.stream().map(RosterEntry::id).collect(Collectors.toSet()), own);
    }

    /** For each id of these people, the last one that they had. */
    private static Map<UUID, UUID> latestIds(CollaRow colla, Set<UUID> ids) {
        return Panache.getSession()
                .createNativeQuery("""
                        with given as (
                            select coalesce(continued_as, asked) as id from unnest(?2) asked left join leaver on colla_id = ?1 and id = asked)
                        select id, id as latest from given
                        union select id, continued_as from leaver where colla_id = ?1 and continued_as in (select id from given)""", Object[].class)
                .setParameter(1, colla.id)
                .setParameter(2, ids.toArray(UUID[]::new))
                .list()
                .stream()
                .collect(Collectors.toMap(row -> (UUID) row[0], row -> (UUID) row[1], (one, other) -> one));
    }
}
