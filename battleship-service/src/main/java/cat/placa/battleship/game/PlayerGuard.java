package cat.placa.battleship.game;

import cat.placa.access.AccessErrorCode;
import cat.placa.access.token.Guard;
import cat.placa.access.token.PathIds;
import cat.placa.access.token.Token;
import cat.placa.battleship.GuardQueries;
import cat.placa.battleship.game.rules.Seat;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Unremovable;
import jakarta.inject.Singleton;
import java.util.List;

@Singleton
@Unremovable
class PlayerGuard implements Guard<OpenToPlayers> {
    private final GuardQueries queries;

    PlayerGuard(GuardQueries queries) {
        this.queries = queries;
    }

    @Override
    public Seat admit(OpenToPlayers declared, Token token, PathIds path) {
        return queries.run(
                "select host_token_hash, guest_token_hash from game where id = ?", List.of(path.get("id")), game -> {
                    if (!game.next()) {
                        throw StoredGame.notFound();
                    }
                    if (token.matches(game.getBytes("host_token_hash"))) {
                        return Seat.HOST;
                    }
                    if (token.matches(game.getBytes("guest_token_hash"))) {
                        return Seat.GUEST;
                    }
                    throw Refusal.unknownCaller(
                            AccessErrorCode.WRONG_TOKEN, "This is not the token of a player in this game.");
                });
    }
}
