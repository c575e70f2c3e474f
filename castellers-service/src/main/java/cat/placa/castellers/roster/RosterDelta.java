package cat.placa.castellers.roster;

import cat.placa.castellers.roster.rules.RosterEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rows that turn one stored roster into another: people to write, and people to hide. */
record RosterDelta(List<RosterEntry> written, List<RosterEntry> removed) {
    /** Empty where it is better or safer to store {@code wanted} whole. */
    static Optional<RosterDelta> between(List<RosterEntry> stored, List<RosterEntry> wanted) {
        Map<String, RosterEntry> left = new HashMap<>(2 * stored.size());
        stored.forEach(entry -> left.put(entry.name(), entry));
        List<RosterEntry> written = new ArrayList<>();
        for (RosterEntry entry : wanted) {
            RosterEntry namesake = left.remove(entry.name());
            if (namesake != null && !namesake.id().equals(entry.id())) {
                // One's row would hide the other's, who would come back if the first were erased.
                return Optional.empty();
            }
            if (!entry.equals(namesake)) {
                written.add(entry);
            }
        }
        return written.size() + left.size() > wanted.size() / 2
                ? Optional.empty()
                : Optional.of(new RosterDelta(written, List.copyOf(left.values())));
    }
}
