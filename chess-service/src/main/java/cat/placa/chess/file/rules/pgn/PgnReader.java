package cat.placa.chess.file.rules.pgn;

import cat.placa.chess.rules.notation.Language;
import cat.placa.chess.rules.notation.MoveNumber;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Splits a file into games, so that an error in one game does not affect the next. */
public final class PgnReader {
    private final PgnScanner scanner;
    private PgnScanner.@Nullable Token unread;
    private @Nullable MoveNumber moveNumber;
    private int games;

    /** The text comes from {@link TextInput#open}. */
    public PgnReader(InputStream text, Language language) {
        this.scanner = new PgnScanner(text, language);
    }

    /** Returns the next game, or null after the last one. */
    public @Nullable WrittenGame next() throws IOException {
        WrittenGame game = new WrittenGame(++games);
        moveNumber = null;
        boolean goesOn = true;
        while (goesOn) {
            goesOn = take(nextToken(), game);
        }
        game.endAt(scanner.offset());
        return game.isBlank() ? null : game;
    }

    /** Handles one token, and returns whether the game continues. */
    private boolean take(PgnScanner.Token token, WrittenGame game) throws IOException {
        if (token == PgnScanner.Token.END || beginsAnotherGame(token, game)) {
            unread = token;
            game.dropDoubleForfeit();
            return false;
        }
        switch (token) {
            case TAG -> game.addTag(scanner.tagName(), scanner.tagValue(), scanner.line());
            case NUMBER -> moveNumber = scanner.number();
            case RESULT -> {
                return game.isBlank();
            }
            case WORD -> {
                if (!scanner.word().isRemark()) {
                    game.addMove(scanner.word(), scanner.line(), moveNumber);
                    moveNumber = null;
                }
            }
            case VARIATION_START -> {
                return skipVariation(game);
            }
            case UNCLOSED_COMMENT -> {
                game.fail(scanner.line(), "{", Fault.Code.UNCLOSED_COMMENT, "This comment never closes. Add its '}'.");
                return false;
            }
            default -> {}
        }
        return true;
    }

    /** Detects the start of a new game when the previous one has no result, or the new one has no tags. */
    private boolean beginsAnotherGame(PgnScanner.Token token, WrittenGame game) {
        if (token == PgnScanner.Token.TAG) {
            return game.moveWords() > 0
                    || ((scanner.lineEndsBefore() > 1 || scanner.tagName().equals("Event"))
                            && game.tags().containsKey(scanner.tagName()));
        }
        return token == PgnScanner.Token.NUMBER
                && scanner.number().value() == 1
                && scanner.number().dots() == 1
                && scanner.lineEndsBefore() > 0
                && game.moveWords() > 1;
    }

    /** Skips a variation, and returns whether it was closed. */
    private boolean skipVariation(WrittenGame game) throws IOException {
        int line = scanner.line();
        for (int depth = 1; depth > 0; ) {
            PgnScanner.Token token = scanner.next();
            switch (token) {
                case VARIATION_START -> depth++;
                case VARIATION_END -> depth--;
                case UNCLOSED_COMMENT -> {
                    return take(token, game);
                }
                case TAG, END -> {
                    unread = token;
                    game.fail(line, "(", Fault.Code.UNCLOSED_VARIATION, "This variation never closes. Add its ')'.");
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
}
