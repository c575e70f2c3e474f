package cat.placa.castellers.gathering;

import static java.util.Objects.requireNonNull;

import cat.placa.access.Idempotent;
import cat.placa.access.Token;
import cat.placa.castellers.colla.CollaAccess;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.Grant;
import cat.placa.castellers.colla.LimitedTokenRow;
import cat.placa.castellers.colla.Rosters;
import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Spelling;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Set;
import java.util.UUID;

/** Hands out and revokes the tokens of members and displays. */
@ApplicationScoped
public class LimitedTokens {
    public record LimitedToken(String token) {}

    private final CollaAccess access;
    private final Limits limits;

    LimitedTokens(CollaAccess access, Limits limits) {
        this.access = access;
        this.limits = limits;
    }

    @Idempotent(returnsToken = true)
    LimitedToken issueToMember(UUID id, Token token, String name) {
        CollaRow colla = access.forChanging(id, token);
        return new LimitedToken(LimitedTokenRow.issue(colla, Grant.Kind.MEMBER, idOf(colla, name))
                .secret());
    }

    @Idempotent
    void revokeFromMember(UUID id, Token token, String name) {
        CollaRow colla = access.forChanging(id, token);
        LimitedTokenRow.revoke(colla, Set.of(idOf(colla, name)));
    }

    @Idempotent(returnsToken = true)
    LimitedToken issueToDisplay(UUID id, Token token, UUID gathering) {
        OpenGathering open = OpenGathering.toRead(access.forChanging(id, token), gathering);
        return new LimitedToken(LimitedTokenRow.issue(open.colla(), Grant.Kind.DISPLAY, gathering)
                .secret());
    }

    @Idempotent
    void revokeFromDisplay(UUID id, Token token, UUID gathering) {
        OpenGathering open = OpenGathering.toRead(access.forChanging(id, token), gathering);
        LimitedTokenRow.revoke(open.colla(), Set.of(gathering));
    }

    private UUID idOf(CollaRow colla, String name) {
        return requireNonNull(
                Rosters.require(colla, Spelling.name(name, limits)).id());
    }
}
