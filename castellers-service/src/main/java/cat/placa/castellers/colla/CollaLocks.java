package cat.placa.castellers.colla;

import cat.placa.access.live.Notifications;
import cat.placa.access.token.Caller;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.UUID;

/**
 * Locks the colla of the current request until its transaction ends. The route's guard is then asked again, since the
 * token may have been replaced while this waited.
 */
@Singleton
public class CollaLocks {
    private final Caller caller;

    CollaLocks(Caller caller) {
        this.caller = caller;
    }

    /** For a change to the colla or its roster. Open pages are told of it when it commits. */
    public CollaRow exclusive(UUID id) {
        CollaRow colla = lock(id, LockModeType.PESSIMISTIC_WRITE);
        Notifications.send(id);
        return colla;
    }

    /** For a write that refers to people. Nobody can be erased meanwhile, but other such writes go on. */
    public CollaRow shared(UUID id) {
        return lock(id, LockModeType.PESSIMISTIC_READ);
    }

    private CollaRow lock(UUID id, LockModeType mode) {
        CollaRow colla = CollaRows.find(id, mode);
        caller.authorization().recheck();
        return colla;
    }
}
