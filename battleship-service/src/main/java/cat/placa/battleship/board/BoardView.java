package cat.placa.battleship.board;

import cat.placa.battleship.board.rules.Board;
import cat.placa.battleship.board.rules.Ship;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(name = "Board")
public record BoardView(
        UUID id,

        @Schema(description = "Only in the answer that creates the board") @Nullable
        String token,

        @Schema(examples = "5") int size,

        @Schema(description = "Every shot so far", examples = "3")
        int shots,

        @Schema(description = "cells[y][x]: - for no ship, V for a ship, X for a ship that is hit")
        List<List<String>> cells,

        List<Ship> ships) {

    static BoardView of(UUID id, Board board, @Nullable String token) {
        return new BoardView(id, token, board.size(), board.shots(), board.cells(), board.ships());
    }
}
