package cat.placa.castellers.colla;

import cat.placa.access.AccessErrorCode;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.access.token.Token;
import cat.placa.http.problem.Refusal;
import io.quarkus.hibernate.orm.panache.Panache;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Opens a colla for the holder of one of its tokens. Every use case gets its row from here. */
@ApplicationScoped
@Transactional
public class CollaAccess {

    /** For any of the colla's tokens. The caller decides what the grant allows. */
    public Grant identify(UUID id, Token token) {
        return grantOf(find(id, LockModeType.NONE), token)
                .orElseThrow(() -> Refusal.unknownCaller(AccessErrorCode.WRONG_TOKEN, "This is not one of the colla's tokens."));
    }

    /** For the token and the readToken. */
    public CollaRow forReading(UUID id, Token token) {
        return identify(id, token).requireReader();
    }

    /** For those two, and for the gathering's display token. */
    public Grant forShowing(UUID id, Token token, UUID gathering) {
        Grant grant = identify(id, token);
        if (!grant.is(Grant.Kind.DISPLAY, gathering)) {
            grant.requireReader();
        }
        return grant;
    }

    /** For a write that refers to people. Nobody can be erased until its transaction ends, but other such writes go on. */
    @Transactional(Transactional.TxType.MANDATORY)
    public Grant withSteadyRoster(UUID id, Token token) {
        find(id, LockModeType.PESSIMISTIC_READ);
        return identify(id, token);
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
        return identify(id, token).requireTeam();
    }

    /** For uploads, whose senders have been checked. It waits for no lock, and leaves out the colles that are locked. */
    @Transactional(Transactional.TxType.MANDATORY)
    public Map<UUID, CollaRow> lockFree(Set<UUID> ids) {
        return Panache.getSession()
                .createNativeQuery(
                        "select * from colla where id = any(?1) for no key update skip locked", CollaRow.class)
                .setParameter(1, ids.toArray(UUID[]::new))
                .list()
                .stream()
                .collect(Collectors.toMap(CollaRow::id, colla -> colla));
    }

    private static Optional<Grant> grantOf(CollaRow colla, Token token) {
        if (token.matches(colla.tokenHash)) {
            return Optional.of(new Grant(colla, Grant.Kind.TEAM, colla.id));
        }
        return token.matches(colla.readTokenHash)
                ? Optional.of(new Grant(colla, Grant.Kind.READER, colla.id))
                : LimitedTokenRow.grantOf(colla, token);
    }

    public static CollaRow find(UUID id, LockModeType lock) {
        return CollaRow.<CollaRow>findByIdOptional(id, lock)
                .orElseThrow(() -> Refusal.notFound(ErrorCode.COLLA_NOT_FOUND, "There is no colla with this id."));
    }
}
