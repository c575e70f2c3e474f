package cat.placa.castellers.gathering;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.rules.Stake;
import io.quarkus.hibernate.orm.panache.Panache;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.hibernate.query.QueryFlushMode;

/** Who has a link, attendance or a place in a line-up. */
public final class Stakes {
    private Stakes() {}

    /** Those of these people who have any. */
    public static Map<UUID, Stake> of(CollaRow colla, Set<UUID> people) {
        return Panache.getSession()
                .createNativeQuery("""
                        select * from (
                            select person,
                                exists (select from limited_token where colla_id = ?1 and subject = person) as link,
                                exists (select from attendance where person_id = person) as attendance,
                                exists (select from placement where person_id = person) as place
                            from unnest(?2) person
                            where exists (select from gathering where colla_id = ?1)
                               or exists (select from limited_token where colla_id = ?1)) stakes
                        where link or attendance or place""", Object[].class)
                // A flush would break up the batch of the uploads that share this transaction.
                .setQueryFlushMode(QueryFlushMode.NO_FLUSH)
                .setParameter(1, colla.id())
                .setParameter(2, people.toArray(UUID[]::new))
                .list()
                .stream()
                .collect(Collectors.toMap(
                        row -> (UUID) row[0],
                        row -> new Stake((Boolean) row[1], (Boolean) row[2], (Boolean) row[3], false)));
    }
}
