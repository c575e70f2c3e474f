package cat.placa.chess.position.rules.dictionary;

import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.ErrorCode;
import cat.placa.chess.rules.Square;

final class SquareNames {
    private SquareNames() {}

    /** Parses a square's name. {@code field} is the request field to name in an error. */
    static Square read(String name, String field) {
        return Square.named(name)
                .orElseThrow(() -> new BadInputException(
                        ErrorCode.INVALID_SQUARE, "'%s' has '%s', but a square is a1 to h8.".formatted(field, name)));
    }
}
