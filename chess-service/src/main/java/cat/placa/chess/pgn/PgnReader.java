package cat.placa.chess.pgn;

import cat.placa.chess.notation.Language;
import cat.placa.chess.notation.MoveReader;
import cat.placa.chess.notation.SanWriter;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Splits a file into games, so that an error in one game does not affect the next. */
public final class PgnReader {
    private static final Set<String> RESULTS = Set.of(
            "*", "1-0", "0-1", "1/2-1/2", "1/2", "½-½", "½", "0.5-0.5", "1–0", "0–1", "½–½", "1/2–1/2", "1:0", "0:1");

    private final PgnScanner scanner;
    private final MoveReader reader;
    private final SanWriter writer;
    private PgnScanner.@Nullable Token unread;
    private int games;

    /** The text comes from {@link TextInput#open}. */
    public PgnReader(InputStream text, Language language) {
        this.scanner = new PgnScanner(text);
        this.reader = new MoveReader(language);
        this.writer = new SanWriter(language);
    }

    /** Returns the next game, or null after the last one. */
    public @Nullable ReplayedGame next() throws IOException {
        Replay replay = new Replay(reader, writer);
        boolean goesOn = true;
        while (goesOn) {
            goesOn = take(nextToken(), replay);
        }
        return replay.isBlank() ? null : replay.finish(++games, scanner.offset());
    }

    /** Handles one token, and returns whether the game continues. */
    private boolean take(PgnScanner.Token token, Replay replay) throws IOException {
        if (token == PgnScanner.Token.END || beginsAnotherGame(token, replay)) {
            unread = token;
            return false;
        }
        switch (token) {
            case TAG -> replay.tag(scanner.tagName(), scanner.text(), scanner.line());
            case WORD -> {
                if (isResult(scanner.text())) {
                    return replay.isBlank();
                }
                if (!MoveReader.isRemark(scanner.text())) {
                    replay.move(scanner.text(), scanner.line());
                }
            }
            case VARIATION_START -> {
                return skipVariation(replay);
            }
            case UNCLOSED_COMMENT -> {
                replay.fail(scanner.line(), "{", "unclosed-comment", "This comment never closes. Add its '}'.");
                return false;
            }
            default -> {}
        }
        return true;
    }

    /** Detects the start of a new game when the previous one has no result, or the new one has no tags. */
    private boolean beginsAnotherGame(PgnScanner.Token token, Replay replay) {
        if (token == PgnScanner.Token.TAG) {
            return replay.moveWords() > 0
                    || (replay.hasTag(scanner.tagName())
                            && (scanner.lineEndsBefore() > 1
                                    || scanner.tagName().equals("Event")));
        }
        return token == PgnScanner.Token.NUMBER
                && scanner.isFirstMoveNumber()
                && scanner.lineEndsBefore() > 0
                && replay.moveWords() > 1;
    }

    /** Skips a variation, and returns whether it was closed. */
    private boolean skipVariation(Replay replay) throws IOException {
        int line = scanner.line();
        for (int depth = 1; depth > 0; ) {
            PgnScanner.Token token = scanner.next();
            switch (token) {
                case VARIATION_START -> depth++;
                case VARIATION_END -> depth--;
                case UNCLOSED_COMMENT -> {
                    return take(token, replay);
                }
                case TAG, END -> {
                    unread = token;
                    replay.fail(line, "(", "unclosed-variation", "This variation never closes. Add its ')'.");
                    return false;
                }
                default -> {}
            }
        }
        return true;
    }

    private PgnScanner.Token nextToken() throws IOException {
        PgnScanner.Token token = unread;
        unread = null;
        return token == null ? scanner.next() : token;
    }

    private static boolean isResult(String word) {
        return !Character.isLetter(word.charAt(0)) && RESULTS.contains(word);
    }
}
