package cat.placa.chess.file.rules.pgn;

import cat.placa.chess.rules.CheckKind;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Warning;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game of a file.
 *
 * @param number from 1
 * @param mainLine as far as it could be played; empty if its starting position is broken
 */
public record ReplayedGame(
        int number,

        Map<String, String> tags,
        Optional<Game> mainLine,
        List<Check> checks,
        List<Warning> warnings,
        @Nullable Break error) {
    /** A move that gave check. Plies count from 1. */
    public record Check(int ply, String move, CheckKind kind) {}

    /** Where the main line breaks: the line of the file, and the ply that could not be played. */
    public record Break(int line, int ply, String token, String code, String why) {}

    public int plies() {
        return mainLine.map(Game::plies).orElse(0);
    }

    public Optional<Position> end() {
        return mainLine.map(Game::position);
    }
}
