package cat.placa.castellers.roster;

import cat.placa.castellers.roster.rules.PositionDictionary;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import io.quarkus.hibernate.orm.panache.PanacheQuery;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.hibernate.annotations.Immutable;
import org.hibernate.jpa.HibernateHints;

/** One position of a colla's current dictionary. */
@Entity
@Immutable
@Table(name = "dictionary_entry")
public class DictionaryEntry extends PanacheEntityBase {
    /** A list can hold 200,000 names, so few are fetched at a time. */
    private static final int FETCHED_ROWS = 16;

    /** Inserts are sent in batches, each of which is in memory whole. */
    private static final int NAMES_IN_A_BATCH = 50_000;

    @Embeddable
    public record Key(UUID collaId, String position) {}

    @EmbeddedId
    Key id;

    String[] names;

    static Map<String, List<String>> all(UUID colla) {
        return lists(find("id.collaId", colla));
    }

    static Map<String, List<String>> some(UUID colla, Collection<String> positions) {
        return lists(find("id.collaId = ?1 and id.position in ?2", colla, positions));
    }

    static void insert(UUID colla, PositionDictionary dictionary) {
        int names = 0;
        for (Map.Entry<String, List<String>> list : dictionary.asMap().entrySet()) {
            DictionaryEntry entry = new DictionaryEntry();
            entry.id = new Key(colla, list.getKey());
            entry.names = list.getValue().toArray(String[]::new);
            entry.persist();
            names += entry.names.length;
            if (names > NAMES_IN_A_BATCH) {
                flush();
                names = 0;
            }
        }
    }

    private static Map<String, List<String>> lists(PanacheQuery<DictionaryEntry> query) {
        // Someone who can take many positions is then in memory once.
        Map<String, String> shared = new HashMap<>();
        Map<String, List<String>> lists = new HashMap<>();
        try (Stream<DictionaryEntry> entries = query.withHint(HibernateHints.HINT_FETCH_SIZE, FETCHED_ROWS).stream()) {
            entries.forEach(entry -> {
                lists.put(
                        entry.id.position(),
                        Stream.of(entry.names)
                                .map(name -> shared.computeIfAbsent(name, first -> first))
                                .toList());
                getEntityManager().detach(entry);
            });
        }
        return lists;
    }
}
