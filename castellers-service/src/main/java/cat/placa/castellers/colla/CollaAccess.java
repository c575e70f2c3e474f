package cat.placa.castellers.colla;

import cat.placa.access.Token;
import cat.placa.http.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Opens a colla for the holder of one of its tokens. Every use case gets its row from here. */
@ApplicationScoped
@Transactional
public class CollaAccess {
    private final CatchUp catchUp;

    CollaAccess(CatchUp catchUp) {
        this.catchUp = catchUp;
    }

    /** For either token. */
    public CollaRow forReading(UUID id, Token token) {
        CollaRow colla = find(id, LockModeType.NONE);
        if (!token.matches(colla.tokenHash) && !token.matches(colla.readTokenHash)) {
            throw Refusal.unknownCaller("wrong-token", "This is not one of the colla's tokens.");
        }
        if (colla.isBehind()) {
            Panache.getEntityManager().refresh(colla, LockModeType.PESSIMISTIC_WRITE);
            catchUp.complete(colla);
        }
        return colla;
    }

    /** For a write beside the roster, which need not wait for a change that is under way. */
    public CollaRow forAdding(UUID id, Token token) {
        CollaRow.preventDeletion(List.of(id));
        return forWriter(id, token);
    }

    /** Holds the colla's lock until the caller's transaction ends. */
    @Transactional(Transactional.TxType.MANDATORY)
    public CollaRow forChanging(UUID id, Token token) {
        find(id, LockModeType.PESSIMISTIC_WRITE);
        return forWriter(id, token);
    }

    /** Takes no lock, so it only tells who may write. */
    public CollaRow forWriter(UUID id, Token token) {
        CollaRow colla = forReading(id, token);
        if (!token.matches(colla.tokenHash)) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN,
                    "read-only-token",
                    "This is the colla's readToken. A change needs its token.");
        }
        return colla;
    }

    /** For uploads, whose senders have been checked. Locks are always taken in the order of the ids, so that none can deadlock. */
    @Transactional(Transactional.TxType.MANDATORY)
    public Map<UUID, CollaRow> lockAll(Set<UUID> ids) {
        List<CollaRow> colles = CollaRow.find("id in ?1 order by id", ids)
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
        colles.forEach(catchUp::complete);
        return colles.stream().collect(Collectors.toMap(CollaRow::id, colla -> colla));
    }

    static CollaRow find(UUID id, LockModeType lock) {
        return CollaRow.<CollaRow>findByIdOptional(id, lock)
                .orElseThrow(() -> Refusal.notFound("colla-not-found", "There is no colla with this id."));
    }
}
