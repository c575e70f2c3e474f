package cat.placa.battleship.board;

import cat.placa.battleship.board.rules.ShotResult;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(name = "BoardShot")
public record ShotView(
        ShotResult result,

        @Schema(description = "Whether this cell had been shot at before")
        boolean repeated,

        @Schema(description = "Every shot so far, this one included", examples = "1")
        int shots,

        boolean fleetSunk) {}
