package cat.placa.castellers.colla;

import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.PersonMatcher;
import cat.placa.castellers.roster.PositionDictionary;
import cat.placa.castellers.roster.Roster;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * Replaces whole rosters, in the current transaction and under their colles' locks. It collects them, so that many small
 * ones share one COPY, and only a colla's last one has its dictionary stored. Nothing is complete before {@link #write}.
 *
 * <p>A roster that is already stored is not stored again: its version takes the same base.
 */
public final class RosterReplacements {
    /** How many uploads back someone who returns is recognised. It keeps an upload's cost from growing with the history. */
    private static final int REMEMBERED_UPLOADS = 10;

    private final PersonWriter rows = new PersonWriter();

    /** For each colla, the rosters that are not written yet, the latest first. */
    private final Map<UUID, Deque<Roster>> collected = new HashMap<>();

    private record Likeness(UUID colla, int fingerprint) {}

    /** The bases of those rosters, which the database does not know yet. */
    private final Map<Likeness, Integer> collectedBases = new HashMap<>();

    /** The people of the file keep the ids under which the colla knows them. */
    public Change upload(CollaRow colla, Roster file, Moment moment) {
        PersonMatcher matcher = new PersonMatcher(file);
        collectedFor(colla).forEach(roster -> matcher.match(roster.people()));
        // Most people are in the current roster, so the longer history is asked only for the rest.
        for (int uploads : List.of(1, REMEMBERED_UPLOADS)) {
            List<Person> unmatched = matcher.unmatched();
            if (colla.version > collectedFor(colla).size() && !unmatched.isEmpty()) {
                matcher.match(PersonTable.lately(colla.id, unmatched, uploads));
            }
        }
        Roster identified = new Roster(
                matcher.roster().people().stream().map(PersonWriter::identified).toList());
        return replace(colla, identified, VersionRow.Cause.UPLOAD, moment, Optional.empty());
    }

    Change restore(CollaRow colla, int version) {
        return replace(
                colla,
                Rosters.at(colla, version),
                VersionRow.Cause.RESTORE,
                Moment.next(),
                VersionRow.of(colla, version).map(source -> source.base));
    }

    private Change replace(
            CollaRow colla, Roster roster, VersionRow.Cause cause, Moment moment, Optional<Integer> knownBase) {
        Likeness likeness = new Likeness(colla.id, fingerprint(roster));
        Optional<Integer> base = Optional.ofNullable(collectedBases.get(likeness))
                .or(() -> VersionRow.baseLike(colla.id, likeness.fingerprint()))
                .or(() -> knownBase);
        Optional<RosterDelta> delta = base.flatMap(stored -> {
            rows.write();
            return RosterDelta.between(PersonTable.latestOf(colla.id, stored), roster);
        });

        VersionRow version = VersionRow.start(colla, cause, moment);
        version.people = roster.people().size();
        version.positionsAtMost = roster.positions().size();
        version.fingerprint = likeness.fingerprint();
        if (delta.isPresent()) {
            version.base = base.orElseThrow();
            delta.get().removed().forEach(person -> rows.remove(version, person));
        }
        rows.add(version, delta.map(RosterDelta::written).orElse(roster.people()));
        collectedBases.put(likeness, version.base);
        collectedFor(colla).addFirst(roster);
        return version.change();
    }

    /** Neither the ids nor the order of the people count. */
    private static int fingerprint(Roster roster) {
        return roster.people().stream()
                // Mixed, or two people who swapped positions would leave the sum as it was.
                .mapToInt(person -> new SplittableRandom(
                                Objects.hash(person.name(), person.positions(), person.height(), person.memberNumber()))
                        .nextInt())
                .sum();
    }

    public void write() {
        if (!collected.isEmpty()) {
            // Sorting the names takes about as long as PostgreSQL takes to store them, so the two go side by side.
            CompletableFuture<Map<UUID, PositionDictionary>> dictionaries =
                    CompletableFuture.supplyAsync(() -> collected.entrySet().stream()
                            .collect(Collectors.toMap(
                                    Map.Entry::getKey,
                                    entry -> PositionDictionary.of(
                                            entry.getValue().getFirst()))));
            rows.write();
            Dictionaries.replace(dictionaries.join());
        }
    }

    private Deque<Roster> collectedFor(CollaRow colla) {
        return collected.computeIfAbsent(colla.id, first -> new ArrayDeque<>());
    }
}
