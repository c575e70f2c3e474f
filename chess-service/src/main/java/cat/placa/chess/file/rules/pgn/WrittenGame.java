package cat.placa.chess.file.rules.pgn;

import cat.placa.chess.rules.notation.MoveNumber;
import cat.placa.chess.rules.notation.Typography;
import cat.placa.chess.rules.notation.WrittenMove;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game as its file has it, before any move is played. Reading a file into these is quick and sequential, and each can
 * then be replayed on any thread.
 */
public final class WrittenGame {
    /** The seventy-five-move rule ends any real game sooner. */
    private static final int MAX_PLIES = 20_000;

    private static final int MAX_TAGS = 200;

    /** Room for as many tags, each of the 255 characters that the PGN standard allows. */
    private static final int MAX_TAG_CHARACTERS = 64_000;

    private static final int USUAL_PLIES = 128;
    private static final int USUAL_MOVE_LENGTH = 4;

    /** A piece of the text, and the line on which it stands. */
    record Word(String text, int line) {}

    /** A move of the main line, and the number before it. */
    record Ply(WrittenMove move, int line, @Nullable MoveNumber number) {
        Word word() {
            return new Word(move.text(), line);
        }
    }

    /** A fault of the text itself, which comes after the moves that were kept. */
    record Flaw(Word word, Fault fault) {}

    private final int number;
    private final Map<String, String> tags = new LinkedHashMap<>(32);
    private final List<Ply> moves = new ArrayList<>(USUAL_PLIES);
    private @Nullable Word fen;
    private @Nullable Word variant;
    private @Nullable Flaw flaw;
    private int moveWords;
    private int tagCharacters;
    private int moveCharacters;
    private long end;

    WrittenGame(int number) {
        this.number = number;
    }

    void addTag(String name, String value, int line) {
        int characters = name.length() + value.length();
        if (tags.size() == MAX_TAGS || tagCharacters + characters > MAX_TAG_CHARACTERS) {
            fail(
                    line,
                    name,
                    Fault.Code.TOO_MANY_TAGS,
                    "A game has at most %d tags, of %d characters in all.".formatted(MAX_TAGS, MAX_TAG_CHARACTERS));
            return;
        }
        tags.put(name, value);
        tagCharacters += characters;
        if (name.equalsIgnoreCase("FEN") && !value.isBlank()) {
            fen = new Word(value, line);
        } else if (name.equalsIgnoreCase("Variant")) {
            variant = new Word(value, line);
        }
    }

    void addMove(WrittenMove move, int line, @Nullable MoveNumber moveNumber) {
        if (++moveWords > MAX_PLIES && flaw == null) {
            fail(line, move.text(), Fault.Code.TOO_LONG, "A game has at most %d plies.".formatted(MAX_PLIES));
        }
        if (flaw == null) {
            moves.add(new Ply(move, line, moveNumber));
            moveCharacters += Math.max(USUAL_MOVE_LENGTH, move.text().length());
        }
    }

    void fail(int line, String token, Fault.Code code, String why) {
        if (flaw == null) {
            flaw = new Flaw(new Word(token, line), Fault.of(code, why));
        }
    }

    /** In a game with no other result, a last {@code 0-0} that the tags announce, or that stands alone, is no castling. */
    void dropDoubleForfeit() {
        boolean isExpected =
                "0-0".equals(Typography.fold(tags.getOrDefault("Result", ""))) || (moves.size() == 1 && fen == null);
        if (isExpected
                && !moves.isEmpty()
                && moves.get(moves.size() - 1).move().text().equals("0-0")) {
            moves.remove(moves.size() - 1);
        }
    }

    void endAt(long offset) {
        end = offset;
    }

    boolean isBlank() {
        return tags.isEmpty() && moveWords == 0 && flaw == null;
    }

    /** Whether this is a game, even a broken one, and not some other text. */
    public boolean looksLikeChess() {
        if (tags.entrySet().stream()
                .anyMatch(tag -> tag.getKey().equals("Event") || !tag.getValue().isEmpty())) {
            return true;
        }
        boolean isNumbered = moves.stream().map(Ply::number).anyMatch(written -> written != null && written.dots() > 0);
        return moves.stream()
                .limit(isNumbered ? MAX_PLIES : 1)
                .anyMatch(ply -> ply.move().looksLikeMove());
    }

    /** From 1. */
    public int number() {
        return number;
    }

    /** About how many characters it holds, as a measure of its memory and of the work to replay it. */
    public int length() {
        return tagCharacters + moveCharacters;
    }

    /** How much of the text had been read at its end. */
    public long end() {
        return end;
    }

    /** How many moves the text has had, kept or not. */
    int moveWords() {
        return moveWords;
    }

    Map<String, String> tags() {
        return tags;
    }

    List<Ply> moves() {
        return moves;
    }

    @Nullable
    Word fen() {
        return fen;
    }

    @Nullable
    Word variant() {
        return variant;
    }

    @Nullable
    Flaw flaw() {
        return flaw;
    }
}
