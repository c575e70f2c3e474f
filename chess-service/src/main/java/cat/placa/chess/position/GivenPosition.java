package cat.placa.chess.position;

import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Setup;
import cat.placa.chess.rules.Variant;
import cat.placa.chess.rules.Warning;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.MoveSequence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A FEN that can be played, and the game that the optional moves after it make. */
public record GivenPosition(Setup setup, Game game) {
    public static GivenPosition of(Setup fen, @Nullable Variant variant, @Nullable String moves, Language language) {
        Setup setup = fen.in(variant);
        Position start = Position.of(setup);
        return new GivenPosition(setup, moves == null ? new Game(start) : MoveSequence.play(start, moves, language));
    }

    /** After the moves. */
    public Position position() {
        return game.position();
    }

    /** About the FEN. */
    public List<Warning> warnings() {
        return Warning.allFor(setup);
    }
}
