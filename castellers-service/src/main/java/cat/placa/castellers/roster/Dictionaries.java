package cat.placa.castellers.roster;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.PositionDictionary;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps each colla's current position dictionary in the database, changed in the same transaction as its roster. */
final class Dictionaries {
    private Dictionaries() {}

    static Map<String, List<String>> stored(CollaRow colla) {
        return new PositionDictionary(DictionaryEntry.all(colla.id)).asMap();
    }

    static void replace(Map<UUID, PositionDictionary> byColla) {
        DictionaryEntry.delete("id.collaId in ?1", byColla.keySet());
        byColla.forEach(DictionaryEntry::insert);
    }

    /** Rewrites only the positions that this one person had or has. Null stands for not being in the roster. */
    static void update(CollaRow colla, @Nullable Person before, @Nullable Person after) {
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
}
