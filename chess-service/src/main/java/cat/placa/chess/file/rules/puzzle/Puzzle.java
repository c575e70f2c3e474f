package cat.placa.chess.file.rules.puzzle;

import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.notation.FenWriter;
import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.SanWriter;
import cat.placa.chess.search.rules.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A position where the mover had a forced mate, and played something else.
 *
 * @param played null where the game ended here
 * @param stillMates whether the move played also forces mate, or null where the budget ran out
 * @param repeat whether one of the keys also mated, and was also missed, on the mover's previous turn
 */
public record Puzzle(
        Map<String, String> gameTags,
        int ply,
        Position position,
        @Nullable Integer played,
        Verdict verdict,
        @Nullable Boolean stillMates,
        boolean repeat) {
    private static final List<String> CARRIED_TAGS = List.of("Event", "Site", "Date", "Round", "White", "Black");

    /** As the PGN standard has it. Each puzzle of a game repeats these tags. */
    private static final int LONGEST_TAG = 255;

    /** Who missed the mate, if the tags say. */
    public @Nullable String player() {
        String name = Players.nameOf(position.turn(), gameTags);
        return name == null ? null : shortened(name);
    }

    private static String shortened(String tag) {
        return tag.codePointCount(0, tag.length()) <= LONGEST_TAG
                ? tag
                : tag.substring(0, tag.offsetByCodePoints(0, LONGEST_TAG));
    }

    /**
     * Writes the puzzle as a PGN game, with the other keys as variations. It uses English letters, which every program
     * reads.
     */
    public String pgn() {
        Map<String, String> tags = new LinkedHashMap<>();
        CARRIED_TAGS.forEach(name ->
                tags.put(name, shortened(gameTags.getOrDefault(name, name.equals("Date") ? "????.??.??" : "?"))));
        String result = position.turn() == Color.WHITE ? "1-0" : "0-1";
        tags.put("Result", result);
        if (position.isChess960()) {
            tags.put("Variant", "Chess960");
        }
        tags.put("SetUp", "1");
        tags.put("FEN", FenWriter.write(position));
        StringBuilder text = new StringBuilder();
        tags.forEach((name, value) -> text.append(
                "[%s \"%s\"]\n".formatted(name, value.replace("\\", "\\\\").replace("\"", "\\\""))));
        return text.append('\n')
                .append(solution())
                .append(' ')
                .append(result)
                .append("\n\n")
                .toString();
    }

    private String solution() {
        SanWriter san = new SanWriter(Language.ENGLISH);
        StringJoiner text = new StringJoiner(" ");
        String sequel = played == null ? "ended here" : "went " + numbered(san, position, played);
        String doubt = stillMates == null ? " That move may mate too: the budget ran out." : "";
        text.add("{Mate in %d. The game %s.%s}\n".formatted(verdict.mateIn(), sequel, doubt)
                + numbered(san, position, verdict.line().get(0)));
        verdict.keys().stream().skip(1).forEach(key -> text.add("(" + numbered(san, position, key) + ")"));
        Position reached = position.after(verdict.line().get(0));
        for (int move : verdict.line().subList(1, verdict.line().size())) {
            text.add(reached.turn() == Color.WHITE ? numbered(san, reached, move) : san.write(reached, move));
            reached = reached.after(move);
        }
        return text.toString();
    }

    private static String numbered(SanWriter san, Position position, int move) {
        return position.moveNumber() + (position.turn() == Color.WHITE ? ". " : "... ") + san.write(position, move);
    }
}
