package cat.placa.castellers.colla;

import cat.placa.access.AccessSettings;
import cat.placa.access.SkippedDuringOutage;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.PositionDictionary;
import cat.placa.castellers.roster.Roster;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps each colla's current position dictionary in the database, changed in the same transaction as its roster. */
@ApplicationScoped
class Dictionaries {
    /** Empty if nobody has a position, and also while the colla is behind. */
    Map<String, List<String>> stored(CollaRow colla) {
        return new PositionDictionary(DictionaryEntry.all(colla.id)).asMap();
    }

    void replace(CollaRow colla, Roster roster) {
        colla.dictionaryVersion = colla.version;
        DictionaryEntry.delete("id.collaId", colla.id);
        DictionaryEntry.insert(colla.id, PositionDictionary.of(roster));
    }

    /** Rewrites only the positions that this one person had or has. Null stands for not being in the roster. */
    void update(CollaRow colla, @Nullable Person before, @Nullable Person after) {
        Set<String> positions = Stream.of(before, after)
                .filter(Objects::nonNull)
                .flatMap(person -> person.positions().stream())
                .collect(Collectors.toSet());
        PositionDictionary dictionary = new PositionDictionary(DictionaryEntry.some(colla.id, positions));
        if (before != null) {
            dictionary.remove(before.name());
        }
        if (after != null) {
            dictionary.add(after.name(), after.positions());
        }
        dictionary.sort();
        DictionaryEntry.delete("id.collaId = ?1 and id.position in ?2", colla.id, positions);
        DictionaryEntry.insert(colla.id, dictionary);
    }

    /** A colla is behind if its last change was made by a release that stored no dictionary. It must be locked. */
    void catchUp(CollaRow colla) {
        if (colla.dictionaryVersion != colla.version) {
            replace(
                    colla,
                    VersionRow.of(colla, colla.version).map(PersonTable::roster).orElse(Roster.EMPTY));
        }
    }

    /** Also runs at the start, which is how the colles of an earlier release get their dictionaries. */
    @Scheduled(every = AccessSettings.CLEAN_UP_INTERVAL, concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    @SkippedDuringOutage
    void catchUpAll() {
        behind().forEach(this::lockAndCatchUp);
    }

    @Transactional
    List<UUID> behind() {
        return CollaRow.find("select id from CollaRow where dictionaryVersion <> version")
                .project(UUID.class)
                .list();
    }

    @Transactional
    void lockAndCatchUp(UUID colla) {
        CollaRow.locked(colla).ifPresent(this::catchUp);
    }
}
