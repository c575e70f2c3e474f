package cat.placa.chess.pgn;

import cat.placa.chess.rules.CheckKind;
import cat.placa.chess.rules.Draw;
import cat.placa.chess.rules.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game's main line, as far as it could be played.
 *
 * @param number from 1
 * @param bytesRead how much of the file had been read at its end
 * @param positions the start, then one after each move; none if the start is broken
 */
public record ReplayedGame(
        int number,
        long bytesRead,
        Map<String, String> tags,
        List<Position> positions,
        List<Integer> moves,
        List<Check> checks,
        List<Draw> draws,
        @Nullable Break error) {

    /** Plies count from 1. */
    public record Check(int ply, String move, CheckKind kind) {}

    /** Where the main line breaks: the line of the file, and the ply that could not be played. */
    public record Break(int line, int ply, String token, String code, String why) {}

    public Optional<Position> end() {
        return positions.isEmpty() ? Optional.empty() : Optional.of(positions.get(positions.size() - 1));
    }
}
