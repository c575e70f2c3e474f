package cat.placa.castellers.roster;

import static java.util.Objects.requireNonNull;

import cat.placa.access.live.Notifications;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.DatabaseClock;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.PositionDictionary;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Stake;
import cat.placa.castellers.roster.rules.reconciliation.CollaHistory;
import cat.placa.castellers.roster.rules.reconciliation.Reconciliation;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Replaces whole rosters, in the current transaction and under their colles' locks. It collects them, so that many small
 * ones share one COPY, and only a colla's last one has its dictionary stored. Nothing is complete before {@link #write}.
 *
 * <p>A roster that is like a stored one takes the same base, and stores only what differs.
 */
public final class RosterReplacements {
    /** A read goes through all the rows of a base, so one with this many for each person gets no more. */
    private static final int MOST_ROWS_PER_PERSON = 2;

    private final PersonWriter rows = new PersonWriter();

    /** The current roster of each colla that has been read or replaced. */
    private final Map<UUID, List<RosterEntry>> rosters = new HashMap<>();

    private final Set<UUID> replaced = new HashSet<>();

    /** Their later uploads have no removal to settle, which saves each a statement. */
    private final Set<UUID> withoutRemovalsByHand = new HashSet<>();

    /** Announced together, so that the inserts go as one batch. */
    private final List<VersionRow> versions = new ArrayList<>();

    private record Fingerprint(UUID colla, int value) {}

    /** The bases of the new versions, which the database does not know yet. */
    private final Map<Fingerprint, Integer> newBases = new HashMap<>();

    /** The colla as the replacements so far have left it. */
    public CollaHistory historyOf(CollaRow colla, Limits limits, Function<Set<UUID>, Map<UUID, Stake>> stakes) {
        if (colla.version == 0) {
            return CollaHistory.NONE;
        }
        return new CollaHistory(
                current(colla),
                isWanted -> LeaverTable.recent(colla.id, limits.people(), isWanted),
                ErasedNameTable.of(colla),
                stakes);
    }

    public Change upload(CollaRow colla, Reconciliation outcome, Instant askedAt) {
        if (colla.version > 0 && !withoutRemovalsByHand.contains(colla.id)) {
            LeaverTable.settleRemovals(colla.id, outcome.keptOut());
        }
        if (outcome.keptOut().isEmpty()) {
            withoutRemovalsByHand.add(colla.id);
        }
        List<RosterEntry> roster =
                outcome.roster().stream().map(PersonWriter::identified).toList();
        VersionRow version = replace(colla, roster, VersionRow.Cause.UPLOAD, askedAt, baseWithRoom(colla));
        LeaverTable.delete(colla.id, outcome.returning());
        LeaverTable.add(version, outcome.leaving(), false);
        return version.change();
    }

    Change restore(CollaRow colla, int number) {
        Optional<VersionRow> source = Rosters.require(colla, number);
        List<RosterEntry> roster = source.map(PersonTable::entries).orElse(List.of());
        List<RosterEntry> before = current(colla);
        VersionRow version =
                replace(colla, roster, VersionRow.Cause.RESTORE, DatabaseClock.now(), source.map(row -> row.base));
        LeaverTable.delete(
                colla.id, without(roster, before).stream().map(RosterEntry::id).collect(Collectors.toSet()));
        LeaverTable.add(version, without(before, roster), false);
        return version.change();
    }

    public void write() {
        if (!replaced.isEmpty()) {
            // Sorting the names takes about as long as PostgreSQL takes to store them, so the two go side by side.
            CompletableFuture<Map<UUID, PositionDictionary>> dictionaries =
                    CompletableFuture.supplyAsync(() -> replaced.stream()
                            .collect(Collectors.toMap(
                                    colla -> colla,
                                    colla -> PositionDictionary.of(
                                            RosterEntry.rosterOf(requireNonNull(rosters.get(colla)))))));
            rows.write();
            Dictionaries.replace(dictionaries.join());
            versions.forEach(VersionRow::announce);
            Notifications.sendAll(replaced);
        }
    }

    private VersionRow replace(
            CollaRow colla,
            List<RosterEntry> roster,
            VersionRow.Cause cause,
            Instant askedAt,
            Optional<Integer> likelyBase) {
        Fingerprint fingerprint = new Fingerprint(colla.id, fingerprint(roster));
        Optional<Integer> base = Optional.ofNullable(newBases.get(fingerprint))
                .or(() -> VersionRow.baseLike(colla.id, fingerprint.value()))
                .or(() -> likelyBase);
        Optional<RosterDelta> delta = base.flatMap(stored -> RosterDelta.between(latestOf(colla, stored), roster));

        VersionRow version = VersionRow.start(colla, cause, askedAt);
        version.people = roster.size();
        version.positionsAtMost = RosterEntry.rosterOf(roster).positions().size();
        version.fingerprint = fingerprint.value();
        if (delta.isPresent()) {
            version.base = base.orElseThrow();
            rows.remove(version, delta.get().removed());
        }
        version.persist();
        rows.add(version, delta.map(RosterDelta::written).orElse(roster));
        newBases.put(fingerprint, version.base);
        rosters.put(colla.id, roster);
        replaced.add(colla.id);
        versions.add(version);
        return version;
    }

    private List<RosterEntry> current(CollaRow colla) {
        return rosters.computeIfAbsent(
                colla.id,
                unread -> VersionRow.of(colla, colla.version)
                        .map(PersonTable::entries)
                        .orElse(List.of()));
    }

    private List<RosterEntry> latestOf(CollaRow colla, int base) {
        if (VersionRow.of(colla, colla.version)
                .filter(version -> version.base == base)
                .isPresent()) {
            return current(colla);
        }
        rows.write();
        return PersonTable.latestOf(colla.id, base);
    }

    /** The current base, unless it is crowded or its rows are not all written yet. */
    private Optional<Integer> baseWithRoom(CollaRow colla) {
        return VersionRow.of(colla, colla.version)
                .filter(version -> !replaced.contains(colla.id)
                        && PersonTable.rowsOf(colla.id, version.base) < (long) MOST_ROWS_PER_PERSON * version.people)
                .map(version -> version.base);
    }

    private static List<RosterEntry> without(List<RosterEntry> all, List<RosterEntry> some) {
        Set<UUID> ids = some.stream().map(RosterEntry::id).collect(Collectors.toSet());
        return all.stream().filter(entry -> !ids.contains(entry.id())).toList();
    }

    /** Neither the ids nor the order of the people count. */
    private static int fingerprint(List<RosterEntry> roster) {
        return roster.stream()
                .map(RosterEntry::person)
                // Mixed, or two people who swapped positions would leave the sum as it was.
                .mapToInt(person -> new SplittableRandom(
                                Objects.hash(person.name(), person.positions(), person.height(), person.memberNumber()))
                        .nextInt())
                .sum();
    }
}
