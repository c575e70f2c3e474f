package cat.placa.chess.file.rules.pgn;

import static cat.placa.chess.file.rules.pgn.Games.read;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.chess.Positions;
import cat.placa.chess.rules.CheckKind;
import cat.placa.chess.rules.notation.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PgnReaderTest {
    private static final String ANNOTATED = """
            % exported
            [Event "Obert d'\\"Olot\\""]
            [White ""Núria" i [2] més"] [Black "C:\\\\"]

            {Comença} 1.e4 $1 {[%clk 0:03:00]} 1...d5!? (1... e5 (1... c5 {a ) here}) 2. Nf3 1-0) ; and { here
            2. e5 N f5 3. exf6 e.p. +/- [%eval 1] 3. ... Nxf6 4 Bb5+ c6 1/2-1/2
            """;
    private static final String NEXT = "\n[Event \"Next\"]\n\n1. d4 {fine} d5 *\n";

    @ParameterizedTest
    @CsvSource({"UTF-8, 0", "UTF-8, 1", "ISO-8859-1, 2", "UTF-16, 1", "x-UTF-16LE-BOM, 1"})
    void readsTagsAndTheMainLineHoweverTheFileWasSaved(String encoding, int lineEnd) throws IOException {
        List<ReplayedGame> games = read((ANNOTATED + "\n1. e5")
                .replace("\n", List.of("\n", "\r\n", "\r").get(lineEnd))
                .getBytes(Charset.forName(encoding)));

        assertThat(games.get(0).tags())
                .isEqualTo(Map.of("Event", "Obert d'\"Olot\"", "White", "\"Núria\" i [2] més", "Black", "C:\\"));
        assertThat(games.get(0).error()).isNull();
        assertThat(games.get(0).plies()).isEqualTo(8);
        assertThat(games.get(0).checks()).containsExactly(new ReplayedGame.Check(7, "Bb5+", CheckKind.DIRECT));
        assertThat(games.get(1).error().line()).isEqualTo(8);
    }

    @Test
    void aCollectionMayMixUtf8AndLatin1() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(("\uFEFF" + gameOf("Ľubomír")).getBytes(StandardCharsets.UTF_8));
        file.writeBytes(gameOf("Hübner").getBytes(StandardCharsets.ISO_8859_1));
        file.writeBytes(gameOf("Núria").getBytes(StandardCharsets.UTF_8));

        assertThat(read(file.toByteArray()))
                .extracting(game -> game.tags().get("White"))
                .containsExactly("Ľubomír", "Hübner", "Núria");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void theFirstAccentMayComeLate(String encoding) throws IOException {
        String file = "% exported\n".repeat(100_000) + gameOf("Núria");

        assertThat(read(file.getBytes(Charset.forName(encoding))).get(0).tags()).containsEntry("White", "Núria");
    }

    @Test
    void offsetsCountAUtf8Mark() throws IOException {
        byte[] file = "\uFEFF\n1. e4 *".getBytes(StandardCharsets.UTF_8);

        WrittenGame game = new PgnReader(TextInput.open(new ByteArrayInputStream(file)), Language.ENGLISH).next();

        assertThat(game.end()).isEqualTo(file.length);
    }

    @Test
    void aFileMayBeShorterThanAByteOrderMark() throws IOException {
        assertThat(read("e4").get(0).plies()).isEqualTo(1);
        assertThat(read("\uFEFF".getBytes(StandardCharsets.UTF_16LE))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5 2. Ke3 Nc6 1-0            | illegal-move       | 3 | Ke3
            1. e4 {never closed                | unclosed-comment   | 2 | {
            1. e4 (1. d4 d5 *                  | unclosed-variation | 2 | (
            [FEN "8/8 w"] 1. e4 *              | invalid-fen        | 1 | 8/8 w
            [Variant "Crazyhouse"] 1. e4 *     | unknown-variant    | 1 | Crazyhouse
            1. e4 f5 2. Qh5+ -- *              | illegal-move       | 4 | --
            """)
    void aBadGameNeverCostsTheNext(String bad, String code, int ply, String token) throws IOException {
        List<ReplayedGame> games = read(bad + NEXT);

        assertThat(games.get(0).error())
                .extracting("line", "ply", "token", "code")
                .containsExactly(1, ply, token, code);
        assertThat(games)
                .hasSize(2)
                .last()
                .satisfies(next -> assertThat(next.plies()).isEqualTo(2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. e4 e5¶¶1. d4                                | 2 1
            1. e4 1-0 1. d4 d5 0-1 {the end}               | 1 2
            [Event "A"]¶[Event "B"]¶1. e4                  | 0 1
            1. e4 {x}¶1. ... e5 2. Nf3 *                   | 3
            1. e4 {as in¶[Event "A"]¶} e5 *                | 2
            1. e4 *¶\uFEFF[Event "joined"]¶1.\u00A0e4 1…e5 | 1 2
            """)
    void gamesAreToldApartWithoutResultsOrTags(String text, String plies) throws IOException {
        assertThat(read(text.replace('¶', '\n')))
                .allMatch(game -> game.error() == null)
                .map(game -> String.valueOf(game.plies()))
                .containsExactly(plies.split(" "));
    }

    @Test
    void gamesAndCommentsMayCrossTheReadBuffer() throws IOException {
        assertThat(read("{" + "x".repeat(300_000) + "}" + ANNOTATED.repeat(2000)))
                .hasSize(2000)
                .allMatch(game -> game.plies() == 8 && game.error() == null);
    }

    @Test
    void anEndlessGameIsCutOff() throws IOException {
        assertThat(read("Nf3 Nf6 Ng1 Ng8 ".repeat(6000)).get(0).error().code()).isEqualTo("too-long");
    }

    @Test
    void mutatedTextAlwaysEndsAndSparesALaterGame() throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 4000; i++) {
            String text = Positions.mutated(ANNOTATED, "{}()[]\"\\;%$.*-=\n1e8OQx♘é", random);

            assertThat(read(text + NEXT))
                    .as(text)
                    .last()
                    .satisfies(next -> assertThat(next.plies()).isEqualTo(2));
        }
    }

    private static String gameOf(String white) {
        return "[White \"" + white + "\"]\n\n1. e4 *\n\n";
    }
}
