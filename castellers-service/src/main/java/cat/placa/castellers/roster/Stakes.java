package cat.placa.castellers.roster;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.rules.Stake;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** What people have in all the features together. */
@Singleton
public class Stakes {
    private final Instance<StakeSource> sources;

    Stakes(Instance<StakeSource> sources) {
        this.sources = sources;
    }

    /** Those of these people who have anything. */
    public Map<UUID, Stake> of(CollaRow colla, Set<UUID> people) {
        return sources.stream()
                .flatMap(source -> source.stakesOf(colla, people).entrySet().stream())
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Stake::and));
    }
}
