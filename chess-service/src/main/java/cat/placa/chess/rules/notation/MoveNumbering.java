package cat.placa.chess.rules.notation;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Position;

/**
 * Follows the numbers of a game's moves, to notice a half-move that was left out. Without that, the next move would go
 * to the wrong side whenever it is legal for both. Numbers that are merely off are no error.
 */
public final class MoveNumbering {
    /** How far the text's numbers run ahead of the position's. */
    private int lead;

    /** Takes the number of the move that is about to be played. */
    public void check(Game game, MoveNumber number, String move) {
        Position position = game.position();
        int newLead = number.value() - position.moveNumber();
        if (game.plies() > 0 && isOfOtherSide(position.turn(), number, newLead)) {
            throw new BadInputException(
                    ErrorCode.MISSING_MOVE,
                    "A move of %s is missing: the number %d gives '%s' to %s."
                            .formatted(
                                    position.turn(),
                                    number.value(),
                                    move,
                                    position.turn().opposite()));
        }
        if (number.dots() > 0 || game.plies() == 0) {
            lead = newLead;
        }
    }

    private boolean isOfOtherSide(Color turn, MoveNumber number, int newLead) {
        return switch (number.dots()) {
            // Without a dot it may be any figure, such as a time, unless it is just the next number.
            case 0 -> turn == Color.BLACK && newLead == lead + 1;
            case 1 -> turn == Color.BLACK && newLead > lead;
            default -> turn == Color.WHITE && number.dots() >= 3;
        };
    }
}
