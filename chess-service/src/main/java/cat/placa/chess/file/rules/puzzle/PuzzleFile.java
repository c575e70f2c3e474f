package cat.placa.chess.file.rules.puzzle;

import cat.placa.chess.file.rules.pgn.Fault;
import cat.placa.chess.file.rules.pgn.ReplayedGame;
import org.jspecify.annotations.Nullable;

/** Writes puzzles as a PGN file. What went wrong goes on lines that start with {@code %}, which chess programs skip. */
public final class PuzzleFile {
    private PuzzleFile() {}

    public static String entriesOf(@Nullable String file, ReplayedGame game, Review review) {
        StringBuilder text = new StringBuilder();
        ReplayedGame.Break error = game.error();
        if (error != null) {
            text.append(note(
                    file,
                    game.number(),
                    "breaks on line %d (%s). %s".formatted(error.line(), error.code(), error.why())));
        }
        if (review.outOfBudget() > 0) {
            text.append(note(
                    file,
                    game.number(),
                    "may hide more mates. Positions out of budget: " + review.outOfBudget() + "."));
        }
        review.missedMates().forEach(puzzle -> text.append(puzzle.pgn()));
        return text.toString();
    }

    /** Says that a file could not be read from one game on. */
    public static String unreadFrom(@Nullable String file, int game, Fault fault) {
        return note(file, game, "and any after it were not read (%s). %s".formatted(fault.code(), fault.why()));
    }

    private static String note(@Nullable String file, int game, String what) {
        String line = "% Game " + game + (file == null ? "" : " of " + file) + " " + what;
        return line.replaceAll("\\R", " ") + "\n\n";
    }
}
