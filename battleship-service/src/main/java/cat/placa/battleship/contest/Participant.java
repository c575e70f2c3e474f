package cat.placa.battleship.contest;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Whose token a request brings. Only an entry has an id. */
record Participant(Role role, @Nullable UUID entry) {
    enum Role {
        ORGANISER,
        WATCHER,
        ENTRY
    }
}
