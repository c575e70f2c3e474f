package cat.placa.castellers.roster;

import cat.placa.castellers.roster.rules.Leaver;
import cat.placa.castellers.roster.rules.RosterEntry;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;

/** Everyone who is in an earlier version and not in the current one. It spares an upload a search of all the versions. */
final class LeaverTable {
    private static final String SELECT =
            "select " + EntryColumns.ALL + ", removed_by_hand from leaver where colla_id = ? ";

    private LeaverTable() {}

    /** Those who pass the test, of the {@code most} who left last. */
    static List<Leaver> recent(UUID colla, int most, Predicate<Leaver> isWanted) {
        return EntryColumns.selectSome(
                SELECT + "and continued_as is null order by left_in desc limit ?",
                EntryColumns::leaver,
                isWanted,
                colla,
                most);
    }

    static List<Leaver> withIds(UUID colla, Set<UUID> ids) {
        return EntryColumns.select(SELECT + "and id = any(?)", EntryColumns::leaver, colla, ids.toArray(UUID[]::new));
    }

    static void add(VersionRow leftIn, List<RosterEntry> entries, boolean removedByHand) {
        EntryColumns.copy(
                "leaver",
                "colla_id, left_in, removed_by_hand",
                List.of(new EntryColumns.Group(
                        "%s,%d,%b".formatted(leftIn.id.collaId(), leftIn.id.number(), removedByHand), entries)));
    }

    static void delete(UUID colla, Set<UUID> ids) {
        if (!ids.isEmpty()) {
            EntryColumns.update(
                    "delete from leaver where colla_id = ? and id = any(?)", colla, ids.toArray(UUID[]::new));
        }
    }

    /** After an upload, a removal by hand is an edit only for those whom the file still lists. */
    static void settleRemovals(UUID colla, Set<UUID> stillListed) {
        EntryColumns.update(
                "update leaver set removed_by_hand = false where colla_id = ? and removed_by_hand and id <> all(?)",
                colla,
                stillListed.toArray(UUID[]::new));
    }
}
