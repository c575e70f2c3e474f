package cat.placa.battleship.game;

import cat.placa.battleship.board.rules.Cell;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import cat.placa.battleship.game.rules.Report;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What came of a player's shot. */
public record GameShot(
        ShotResult result,

        @Schema(description = "The ship that it sank") @Nullable
        Ship ship,

        @Schema(description = "That ship's cells") List<Cell> cells,

        @Schema(description = "The computer's shots in reply")
        List<Report> replies,

        GameView game) {}
