package cat.placa.chess.file.rules.pgn;

import cat.placa.chess.rules.notation.Language;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Games for tests. */
public final class Games {
    private Games() {}

    public static List<ReplayedGame> read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    public static List<ReplayedGame> read(byte[] file) throws IOException {
        PgnReader reader = new PgnReader(TextInput.open(new ByteArrayInputStream(file)), Language.ENGLISH);
        Replayer replayer = new Replayer(Language.ENGLISH, null);
        List<ReplayedGame> games = new ArrayList<>();
        for (WrittenGame game = reader.next(); game != null; game = reader.next()) {
            games.add(replayer.replay(game));
        }
        return games;
    }
}
