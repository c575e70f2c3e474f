package cat.placa.castellers.colla;

import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Finds colles. A request that changes one gets it from {@link CollaLocks}. */
public final class CollaRows {
    /** For other features' SQL: each colla's {@code id}, and when its roster's last change was asked for. */
    public static final String LAST_CHANGES = "(select id, changed_at from colla)";

    private CollaRows() {}

    public static CollaRow read(UUID id) {
        return find(id, LockModeType.NONE);
    }

    /** For a write beside the roster, which need not wait for a change that is under way. */
    public static CollaRow lockAgainstDeletion(UUID id) {
        CollaRow.preventDeletion(List.of(id));
        return read(id);
    }

    /** For work in the background. It waits for no lock, and leaves out the colles that are locked or gone. */
    public static Map<UUID, CollaRow> lockFree(Set<UUID> ids) {
        return Panache.getSession()
                .createNativeQuery(
                        "select * from colla where id = any(?1) for no key update skip locked", CollaRow.class)
                .setParameter(1, ids.toArray(UUID[]::new))
                .list()
                .stream()
                .collect(Collectors.toMap(CollaRow::id, colla -> colla));
    }

    static CollaRow find(UUID id, LockModeType lock) {
        return CollaRow.<CollaRow>findByIdOptional(id, lock)
                .orElseThrow(() -> Refusal.notFound(ErrorCode.COLLA_NOT_FOUND, "There is no colla with this id."));
    }
}
