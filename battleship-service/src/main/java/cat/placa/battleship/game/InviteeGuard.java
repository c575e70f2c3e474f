package cat.placa.battleship.game;

import cat.placa.access.token.Guard;
import cat.placa.access.token.PathIds;
import cat.placa.access.token.Token;
import cat.placa.battleship.GuardQueries;
import io.quarkus.arc.Unremovable;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

@Singleton
@Unremovable
class InviteeGuard implements Guard<OpenToInvitee> {
    private final GuardQueries queries;

    InviteeGuard(GuardQueries queries) {
        this.queries = queries;
    }

    @Override
    public UUID admit(OpenToInvitee declared, Token token, PathIds path) {
        UUID id = path.get("id");
        return queries.run("select invite_hash from game where id = ?", List.of(id), game -> {
            if (!game.next()) {
                throw StoredGame.notFound();
            }
            Lobby.requireInvite(token, game.getBytes("invite_hash"));
            return id;
        });
    }
}
