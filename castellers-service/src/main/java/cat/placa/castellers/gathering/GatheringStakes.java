package cat.placa.castellers.gathering;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.StakeSource;
import cat.placa.castellers.roster.rules.Stake;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.hibernate.query.QueryFlushMode;

/** Who has attendance, or a place in a line-up. */
@Singleton
class GatheringStakes implements StakeSource {
    @Override
    public Map<UUID, Stake> stakesOf(CollaRow colla, Set<UUID> people) {
        return Panache.getSession()
                .createNativeQuery("""
        select * from (
            select person,
                exists (select from attendance where person_id = person) as attendance,
                exists (select from placement where person_id = person) as place
            from unnest(?2) person
            where exists (select from gathering where colla_id = ?1)) stakes
        where attendance or place""", Object[].class)
                .setQueryFlushMode(QueryFlushMode.NO_FLUSH)
                .setParameter(1, colla.id())
                .setParameter(2, people.toArray(UUID[]::new))
                .list()
                .stream()
                .collect(Collectors.toMap(
                        row -> (UUID) row[0], row -> new Stake(false, (Boolean) row[1], (Boolean) row[2], false)));
    }
}
