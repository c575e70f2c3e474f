package cat.placa.battleship.game;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's own layout, or a request for a random one. */
public record NewFleet(@Nullable List<Ship> ships, @Nullable Boolean random) {
    public NewFleet {
        if ((ships != null) == Boolean.TRUE.equals(random)) {
            throw Refusal.invalid(HttpErrorCode.INVALID_FIELD, "Give either 'ships' or \"random\": true.");
        }
    }
}
