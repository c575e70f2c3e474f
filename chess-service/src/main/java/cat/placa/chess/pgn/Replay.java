package cat.placa.chess.pgn;

import cat.placa.chess.notation.FenReader;
import cat.placa.chess.notation.MoveReader;
import cat.placa.chess.notation.SanWriter;
import cat.placa.chess.rules.BadInputException;
import cat.placa.chess.rules.CheckKind;
import cat.placa.chess.rules.Game;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Setup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One game while it is being read. After its first error it takes no more moves. */
final class Replay {
    /** The seventy-five-move rule ends any real game sooner. */
    private static final int MAX_PLIES = 20_000;

    private static final int MAX_TAGS = 200;
    private static final Position START = Position.of(FenReader.read(FenReader.START));
    private static final Pattern CHESS_960 = Pattern.compile("(?i).*(960|fischer|freestyle).*|frc");
    private static final Pattern STANDARD =
            Pattern.compile("(?i)|\\?|standard|normal|chess|classical|from position|fromposition");

    private record Tag(String value, int line) {}

    private final MoveReader reader;
    private final SanWriter writer;
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final List<ReplayedGame.Check> checks = new ArrayList<>();
    private @Nullable Tag fen;
    private @Nullable Tag variant;
    private @Nullable Game game;
    private ReplayedGame.@Nullable Break error;
    private int moveWords;

    Replay(MoveReader reader, SanWriter writer) {
        this.reader = reader;
        this.writer = writer;
    }

    boolean isBlank() {
        return tags.isEmpty() && moveWords == 0 && error == null;
    }

    /** How many moves the text has had, played or not. */
    int moveWords() {
        return moveWords;
    }

    boolean hasTag(String name) {
        return tags.containsKey(name);
    }

    void tag(String name, String value, int line) {
        if (tags.size() == MAX_TAGS) {
            fail(line, name, "too-many-tags", "A game has at most %d tags.".formatted(MAX_TAGS));
            return;
        }
        tags.put(name, value);
        if (name.equalsIgnoreCase("FEN") && !value.isBlank()) {
            fen = new Tag(value, line);
        } else if (name.equalsIgnoreCase("Variant")) {
            variant = new Tag(value, line);
        }
    }

    void move(String text, int line) {
        moveWords++;
        Game played = startIfNeeded();
        if (moveWords > MAX_PLIES) {
            fail(line, text, "too-long", "A game has at most %d plies.".formatted(MAX_PLIES));
        }
        if (played == null || error != null) {
            return;
        }
        try {
            play(played, reader.read(played.position(), text));
        } catch (BadInputException e) {
            fail(line, text, e.code(), String.valueOf(e.getMessage()));
        }
    }

    void fail(int line, String token, String code, String why) {
        if (error == null) {
            error = new ReplayedGame.Break(line, game == null ? 1 : game.plies() + 1, token, code, why);
        }
    }

    ReplayedGame finish(int number, long bytesRead) {
        Optional<Game> mainLine = Optional.ofNullable(startIfNeeded());
        return new ReplayedGame(number, bytesRead, tags, mainLine, checks, error);
    }

    private void play(Game played, int move) {
        Position before = played.position();
        played.play(move);

        CheckKind kind = CheckKind.of(move, played.position());
        if (kind != null) {
            checks.add(new ReplayedGame.Check(played.plies(), writer.write(before, move), kind));
        }
    }

    private @Nullable Game startIfNeeded() {
        if (game == null && error == null) {
            Position start = start();
            game = start == null ? null : new Game(start);
        }
        return game;
    }

    private @Nullable Position start() {
        boolean chess960 = variant != null && CHESS_960.matcher(variant.value()).matches();
        if (variant != null && !chess960 && !STANDARD.matcher(variant.value()).matches()) {
            fail(
                    variant.line(),
                    variant.value(),
                    "unknown-variant",
                    "The variant is '%s', but must be standard chess or Chess960.".formatted(variant.value()));
            return null;
        }
        if (fen == null) {
            return START;
        }
        try {
            Setup setup = FenReader.read(fen.value());
            return Position.of(chess960 ? setup.asChess960() : setup);
        } catch (BadInputException e) {
            fail(fen.line(), fen.value(), e.code(), String.valueOf(e.getMessage()));
            return null;
        }
    }
}
