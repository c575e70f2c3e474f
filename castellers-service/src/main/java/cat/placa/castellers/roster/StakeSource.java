package cat.placa.castellers.roster;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.roster.rules.Stake;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** A feature that keeps something of people's. */
public interface StakeSource {
    /** Those of these people of whom it has anything. It must not flush the session, which batches the uploads. */
    Map<UUID, Stake> stakesOf(CollaRow colla, Set<UUID> people);
}
