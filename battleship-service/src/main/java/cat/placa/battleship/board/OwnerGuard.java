package cat.placa.battleship.board;

import cat.placa.access.AccessErrorCode;
import cat.placa.access.token.Guard;
import cat.placa.access.token.PathIds;
import cat.placa.access.token.Token;
import cat.placa.battleship.GuardQueries;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Unremovable;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

@Singleton
@Unremovable
class OwnerGuard implements Guard<OpenToOwner> {
    private final GuardQueries queries;

    OwnerGuard(GuardQueries queries) {
        this.queries = queries;
    }

    @Override
    public UUID admit(OpenToOwner declared, Token token, PathIds path) {
        UUID id = path.get("id");
        return queries.run("select token_hash from board where id = ?", List.of(id), board -> {
            if (!board.next()) {
                throw Boards.notFound();
            }
            if (!token.matches(board.getBytes("token_hash"))) {
                throw Refusal.unknownCaller(
                        AccessErrorCode.WRONG_TOKEN, "This is not the token that came with the board.");
            }
            return id;
        });
    }
}
