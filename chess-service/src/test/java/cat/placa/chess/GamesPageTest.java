package cat.placa.chess;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.Visitor;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.Media;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
class GamesPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String FOOLS_MATE = "[White \"Pau\"]\n[Black \"Anna\"]\n\n1. f3 e5 2. g4 Nc6 *\n";
    private static final String BACK_RANK_MATE = "[White \"Joan\"]\n[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w\"]\n\n1. Ra2 *\n";
    private static final String EN_PASSANT = "[FEN \"6nr/5Kpk/7p/7P/8/8/8/8 b\"]\n\n1... g5 2. Ke6 *\n";

    @Test
    void turnsMissedMatesIntoPuzzlesToSolveOrDownload() {
        var page = openSample();
        Download download = page.tab().waitForDownload(() -> page.press("Download as PGN"));
        Assertions.assertThat(download.path()).content().contains("[FEN ", "Nd5#", "Qxf7#", "Qh4#");

        page.find("#missed-list button").first().click();
        page.tab().reload();
        page.move("a2", "a3");
        assertThat(page.find("#puzzle-notice")).containsText("a3 does not mate in 2");
        page.move("c4", "f7");
        assertThat(page.square("e7")).hasAccessibleName("e7, black king");
        page.move("c3", "d5");
        assertThat(page.find("#puzzle-notice")).containsText("Solved");

        page.press("Next");
        page.press("Show the solution");
        assertThat(page.find("#mate-notice")).hasText("White mates in 1 with Qxf7#.");
        page.press("Next");
        assertThat(page.find("#puzzle-task")).hasText("Black mates in 1");
        assertThat(page.find("#mate")).isHidden();
    }

    @Test
    void showsProgressAndErrorsOfADroppedFileAndRecoversFromALostConnection() {
        var page = openGames();
        List<Route> held = new ArrayList<>();
        page.tab().route("**/pgn?*", held::add);
        page.drop("#dropzone", "[White \"<b>Pau</b>\"]\n\n1. e4 e5 2. Cf3 *\n");
        assertThat(page.find("#pgn-progress")).isVisible();

        page.tab().waitForCondition(() -> !held.isEmpty());
        held.get(0).abort();
        assertThat(page.find("#pgn-failure")).containsText("The service does not answer.");

        page.tab().unrouteAll();
        page.press("Read again");
        assertThat(page.find("#broken-list")).containsText("<b>Pau</b>");
        assertThat(page.find("#broken-list")).containsText("Line 3, “Cf3”");
        page.find("#pgn-language").selectOption("ca");
        assertThat(page.find("#pgn-notice")).hasText("1 game read, 0 puzzles worth setting.");
    }

    @Test
    void readsAgainWhatWasChosenThoughTheFileWasSavedSince(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("club.pgn"), "1. e4 e5 2. Cf3 *\n");
        // Chromium tells a changed file by its time.
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
        var page = openGames();
        page.find("#dropzone input").setInputFiles(file);
        assertThat(page.find("#broken-list")).containsText("“Cf3”");

        Files.writeString(file, FOOLS_MATE + BACK_RANK_MATE);
        page.find("#pgn-language").selectOption("ca");
        assertThat(page.find("#pgn-notice")).hasText("1 game read, 0 puzzles worth setting.");
    }

    @Test
    void readsEveryFileThatIsDroppedAnywhereOnThePage() {
        var page = new ChessPage(BROWSERS.open("/"));
        assertThat(page.verdict()).containsText("White is in check");
        boolean taken = page.drop("#board", FOOLS_MATE, "A shopping list", BACK_RANK_MATE);
        Assertions.assertThat(taken)
                .as("the browser is kept from opening the files")
                .isTrue();
        assertThat(page.find("#pgn-notice"))
                .hasText("2 games read, 2 puzzles worth setting. 1 file could not be read in full.");
        assertThat(page.find("#broken-list p")).hasText(new String[] {"2.pgn", "The file has no chess games."});
        assertThat(page.find("#missed-list")).isVisible();
    }

    @Test
    void readsAPackedFileAndKeepsItsPuzzlesWhenTheNextIsRefused() throws IOException {
        var packed = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(packed)) {
            gzip.write(FOOLS_MATE.getBytes(StandardCharsets.UTF_8));
        }
        var page = openGames();
        page.find("#dropzone input")
                .setInputFiles(new FilePayload("club.pgn.gz", "application/gzip", packed.toByteArray()));
        assertThat(page.find("#pgn-notice")).hasText("1 game read, 1 puzzle worth setting.");

        page.replaceFiles("");
        assertThat(page.find("#pgn-failure")).hasText("The file is empty.");
        assertThat(page.puzzles()).hasCount(1);
    }

    @Test
    void keepsFilesAndPuzzlesOverAReloadAndFiltersThem() {
        var page = openGames();
        String twoKeys = "[White \"Joan\"]\n[FEN \"6k1/5ppp/8/8/8/8/8/RR2K3 w\"]\n\n1. Kd2 h6 *\n";
        page.drop("#dropzone", FOOLS_MATE, BACK_RANK_MATE, twoKeys);
        assertThat(page.find("#pgn-notice")).hasText("3 games read, 2 puzzles worth setting.");
        page.tab().reload();
        assertThat(page.puzzles()).hasCount(2);

        page.find("#worth").uncheck();
        assertThat(page.find("#pgn-notice")).hasText("3 games read, 3 missed mates.");
        page.find("#filter-theme").selectOption("back-rank");
        assertThat(page.puzzles()).containsText(new String[] {"1.Ra2", "2 solutions"});
        assertThat(page.find("#filter-player option")).hasText(new String[] {"All", "Joan (2)"});
        page.find("#filter-theme").selectOption("");
        page.find("#filter-player").selectOption("Anna");
        assertThat(page.puzzles()).hasText(Pattern.compile("Pau – Anna"));

        page.press("Forget");
        assertThat(page.find("#missed")).isHidden();
        page.drop("#dropzone", BACK_RANK_MATE);
        assertThat(page.puzzles()).containsText("Joan");
    }

    @Test
    void keepsThePuzzlesFoundSoFarOverAReloadDuringTheSearch() {
        var page = openGames();
        // The real response, whose end never comes.
        page.tab().evaluate("""
                () => {
                  const real = fetch;
                  const endless = () => new TransformStream({ flush: () => new Promise(() => {}) });
                  window.fetch = async (...request) => {
                    const response = await real(...request);
                    return response.url.includes("/pgn?") ? new Response(response.body.pipeThrough(endless()), response) : response;
                  };
                }""");
        page.drop("#dropzone", FOOLS_MATE, BACK_RANK_MATE);
        assertThat(page.puzzles()).hasCount(2);
        String saved =
                "import('./js/games/archive.js').then(kept => kept.store.get('progress')).then(it => it?.games === 2)";
        page.tab().waitForCondition(() -> (boolean) page.tab().evaluate(saved));

        page.tab().reload();

        assertThat(page.puzzles()).hasCount(2);
        assertThat(page.find("#pgn-notice")).containsText("The reading did not finish.");
    }

    @Test
    void writesMovesInThePagesLettersWhateverTheFileHas() {
        var page = new ChessPage(BROWSERS.open("/", Visitor.PHONE.speaking("ca-ES")));
        page.openTab("Partides");
        page.drop("#dropzone", BACK_RANK_MATE);
        assertThat(page.puzzles()).containsText("va jugar 1.Ta2");

        page.find("#pgn-language").selectOption("ca");
        assertThat(page.find("#pgn-notice")).containsText("0 problemes");
        page.drop("#dropzone", BACK_RANK_MATE.replace("Ra2", "Rd2"));
        assertThat(page.puzzles()).containsText("va jugar 1.Rd2");
        page.press("EN, English");
        assertThat(page.puzzles()).containsText("played 1.Kd2");
    }

    @Test
    void solvesAChess960PuzzleByCastling() {
        var page = openGames();
        page.find("#worth").uncheck();
        page.drop("#dropzone", "[Variant \"Chess960\"]\n[FEN \"4rkr1/4p1p1/8/8/8/8/8/4K2R w K\"]\n\n1. Kd1 *\n");
        page.find("#missed-list button").click();
        page.move("e1", "g1");
        assertThat(page.find("#puzzle-notice")).containsText("Solved");
    }

    @Test
    void printsSixDiagramsToASheetAndTheSolutionsOnTheLast() {
        var page = openSample();
        for (int puzzle = 0; puzzle < 3; puzzle++) {
            page.find("#missed-list input").nth(puzzle).check();
        }
        page.replaceFiles(Stream.of("R3K3", "1R2K3", "2R1K3", "3RK3")
                .map(rank -> "[FEN \"6k1/5ppp/8/8/8/8/8/%s w\"]\n\n*\n".formatted(rank))
                .toArray(String[]::new));
        assertThat(page.puzzles()).hasCount(4);
        assertThat(page.find("#pgn-progress")).isHidden();
        page.find("#missed-list input").all().forEach(tick -> tick.check());
        page.press("Worksheet");
        page.find("#sheet-letters").selectOption("ca");
        page.tab().reload();

        assertThat(page.find(".sheet").first().locator(".diagram")).hasCount(6);
        assertThat(page.find("figcaption:has(.turn.black)")).hasText("3Black mates in 1");
        assertThat(page.find(".sheet").last().locator("strong"))
                .hasText(new String[] {"1.Axf7+ Re7 2.Cd5#", "1.Dxf7#", "1…Dh4#", "1.Ta8#", "1.Tb8#", "1.Tc8#", "1.Td8#"
                });
        Assertions.assertThat(page.printedPages()).isEqualTo(3);

        page.press("Back");
        assertThat(page.find("#choice")).hasText("7 puzzles ticked.");
        page.press("Untick all");
        assertThat(page.find("#choice")).containsText("4 puzzles.");
    }

    @Test
    void putsOnTheWorksheetWhatPassesTheFilters() {
        var page = openSample();
        page.find("#filter-length").selectOption("1");
        page.press("Worksheet");
        assertThat(page.find(".solutions strong")).hasText(new String[] {"1.Qxf7#", "1…Qh4#"});

        page.find("#sheet-title").fill("<b>Dijous</b>");
        page.press("Back");
        page.press("Worksheet");
        assertThat(page.find(".sheet h2").first()).hasText("<b>Dijous</b>");
    }

    @Test
    void asksWhatASecondDropDoesToTheFirst() {
        var page = openGames();
        page.drop("#dropzone", FOOLS_MATE);
        assertThat(page.puzzles()).hasCount(1);

        page.drop("#dropzone", BACK_RANK_MATE);
        page.press("Cancel");
        assertThat(page.puzzles()).containsText("Anna");
        page.drop("#dropzone", BACK_RANK_MATE);
        page.press("Add");
        assertThat(page.puzzles()).containsText(new String[] {"Anna", "Joan"});
        page.replaceFiles(BACK_RANK_MATE);
        assertThat(page.puzzles()).hasCount(1);
        assertThat(page.puzzles()).containsText("Joan");
    }

    @Test
    void opensTheFilesThatAnEarlierReleaseStoredAndStoresBytes() {
        var page = openSample();
        Assertions.assertThat(page.tab().evaluate("""
                        async () => {
                          const { store } = await import("./js/games/archive.js");
                          const { files: [{ name, bytes }], report } = await store.get("games");
                          await store.set("games", { files: [new File([bytes], name)], report });
                          return bytes instanceof ArrayBuffer;
                        }""")).isEqualTo(true);
        page.tab().reload();
        assertThat(page.puzzles()).hasCount(3);

        page.find("#pgn-depth").selectOption("1");
        assertThat(page.find("#pgn-notice")).hasText("4 games read, 2 puzzles worth setting.");
    }

    @Test
    void showsTheMoveBeforeAPuzzleOnTheBoardAndOnPaper() {
        var page = openGames();
        page.drop("#dropzone", EN_PASSANT, FOOLS_MATE);
        assertThat(page.puzzles()).hasCount(2);
        assertThat(page.find("#pgn-progress")).isHidden();
        page.find("#missed-list button").first().click();
        assertThat(page.find("#last-move")).hasText("Last move: g5.");
        assertThat(page.find(".last[data-square=g7], .last[data-square=g5]")).hasCount(2);
        page.move("h5", "g6");
        assertThat(page.find("#puzzle-notice")).containsText("Solved");

        page.press("Next");
        page.tab().reload();
        assertThat(page.find("#last-move")).hasText("Last move: g4.");
        page.press("Worksheet");
        assertThat(page.find(".answer")).hasText(new String[] {"Last move: g5.", "Last move: g4."});
        assertThat(page.find(".diagram .last")).hasCount(4);
    }

    @Test
    void printsALongTitleWholeWithoutAnotherPage() {
        var page = openGames();
        page.drop(
                "#dropzone",
                Stream.of("R3K3", "1R2K3", "2R1K3", "3RK3", "R4K2", "R5K1")
                        .map(rank -> "[FEN \"6k1/5ppp/8/8/8/8/8/%s w\"]\n\n*\n".formatted(rank))
                        .toArray(String[]::new));
        assertThat(page.puzzles()).hasCount(6);
        page.press("Worksheet");
        String title = "MATS QUE SE’NS VAN ESCAPAR AL CAMPIONAT ESCOLAR DEL MARESME, GRUP DE DIMECRES";
        page.find("#sheet-title").fill(title);
        page.tab().emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        page.tab().setViewportSize(794, 1123);

        assertThat(page.find(".sheet h2")).hasText(new String[] {title, "Solutions: " + title});
        Assertions.assertThat(page.find(".sheet h2").evaluateAll("all => all.some(h => h.scrollWidth > h.clientWidth)"))
                .isEqualTo(false);
        Assertions.assertThat(page.printedPages()).isEqualTo(2);
    }

    private static ChessPage openGames() {
        var page = new ChessPage(BROWSERS.open("/"));
        page.openTab("Games");
        return page;
    }

    private static ChessPage openSample() {
        var page = openGames();
        page.press("Try a sample");
        assertThat(page.find("#pgn-notice")).hasText("4 games read, 3 puzzles worth setting.");
        return page;
    }
}
