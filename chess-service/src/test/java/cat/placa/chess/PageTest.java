package cat.placa.chess;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.Visitor;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@QuarkusTest
class PageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @Test
    void explainsTheCheckThenFindsTheMateAndStepsThroughIt() {
        var page = new ChessPage(BROWSERS.open("/"));
        assertThat(page.find("#verdict .finding")).hasText(new String[] {
            "The queen on d4 checks the white king.",
            "The rook on a1 pins the bishop on c1.",
            "Capture with Nxd4+.",
            "Block with Rf2.",
            "Flee with Kf1 or Kh1."
        });
        Map.of("check", 1, "pin", 1, "capture", 1, "block", 1, "flee", 2)
                .forEach((kind, count) ->
                        assertThat(page.find("#arrows ." + kind)).hasCount(count));
        assertThat(page.square("c1")).hasAccessibleName("c1, white bishop, pinned");

        page.press("Find the mate");
        assertThat(page.find("#mate-notice")).hasText("White mates in 2 with Nxd4+.");
        page.press("Next move");
        assertThat(page.verdict()).containsText("Black is in check");
        page.press("2.Rf8#");
        assertThat(page.verdict()).containsText("Checkmate: White wins");

        page.press("Double check");
        assertThat(page.verdict()).containsText("The rook on d1 and the bishop on g5 check the black king.");
        assertThat(page.find("#mate-steps")).isHidden();
    }

    @Test
    void playsPromotesUndoesAndKeepsThePositionInTheAddress() {
        var page = new ChessPage(BROWSERS.open("/#fen=6nb/5Ppk/6pp/8/8/8/8/4K3_w"));
        page.find(".movable[data-square=f7]").dragTo(page.square("f8"));
        page.press("white knight");
        assertThat(page.verdict()).containsText("Checkmate");

        page.tab().reload();
        assertThat(page.find("#played")).hasText("1.f8=N#");
        page.press("Undo");
        assertThat(page.verdict()).containsText("White to move");

        page.press("Flip");
        assertThat(page.find(".square").first()).hasAccessibleName("h1");
        page.square("e1").focus();
        page.type("Enter", "ArrowDown", "Enter");
        assertThat(page.find("#played")).hasText("1.Ke2");
    }

    @Test
    void setsUpAPositionByDraggingClickingAndTyping() {
        var page = new ChessPage(BROWSERS.open("/"));
        page.openTab("Set up");
        page.press("Clear");
        assertThat(page.verdict()).containsText("This position cannot be played");

        page.named(AriaRole.BUTTON, "white king").dragTo(page.square("e1"));
        page.named(AriaRole.BUTTON, "black king").dragTo(page.square("a8"));
        page.press("white rook");
        page.square("h1").click();
        page.type("ArrowUp", "Enter", "ArrowUp", "Enter", "Delete");
        page.square("h2").dragTo(page.verdict());
        page.named(AriaRole.CHECKBOX, "White O-O").check();
        page.named(AriaRole.RADIO, "Black").check();

        assertThat(page.fen()).hasValue("k7/8/8/8/8/8/8/4K2R b K - 0 1");
        assertThat(page.verdict()).containsText("Black to move");
    }

    @Test
    void readsPastedPositionsAndNeverGuessesTheLetters() {
        var page = new ChessPage(BROWSERS.open("/"));
        page.openTab("Set up");
        page.paste("{\"R\":[\"e1\"], \"A\":[\"c3\"], \"r\":[\"h8\"]}");
        assertThat(page.verdict()).containsText("The bishop on c3 checks the black king.");

        page.paste("{\"K\":[\"e1\"], \"R\":[\"h1\"], \"k\":[\"h8\"]}");
        assertThat(page.find("#paste-notice")).containsText("add \"letters\":\"en\"");
        page.paste("{\"pieces\":{\"K\":[\"e1\"], \"R\":[\"h1\"], \"k\":[\"h8\"]}, \"letters\":\"en\"}");
        assertThat(page.verdict()).containsText("The rook on h1 checks the black king.");

        page.paste("7k/5Q2/6K1/8/8/8/8/8 b");
        assertThat(page.verdict()).containsText("Stalemate");
    }

    @Test
    void speaksCatalanOnAPhoneEvenAboutErrors() {
        var page = new ChessPage(BROWSERS.open("/", Visitor.PHONE.speaking("ca-ES")));
        assertThat(page.verdict()).containsText("La torre d’a1 clava l’alfil de c1.");
        page.square("e6").tap();
        page.square("d4").tap();
        assertThat(page.find("#played")).hasText("1.Cxd4+");

        page.openTab("Col·loca");
        page.paste("no és cap FEN");
        assertThat(page.find("#paste-notice")).containsText("Aquest FEN no es pot llegir.");
        Assertions.assertThat(page.tab().evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(Visitor.PHONE.width());

        page.press("EN, English");
        assertThat(page.verdict()).containsText("Black is in check");
        page.tab().reload();
        assertThat(page.find("#played")).hasText("1.Nxd4+");
    }

    @Test
    void turnsMissedMatesIntoPuzzlesToSolveOrDownload() {
        var page = new ChessPage(BROWSERS.open("/"));
        page.openTab("Games");
        page.press("Try a sample");
        assertThat(page.find("#pgn-notice")).hasText("4 games read, 3 missed mates.");

        Download download = page.tab().waitForDownload(() -> page.press("Download as PGN"));
        Assertions.assertThat(download.path()).content().contains("[FEN ", "Nd5#", "Qxf7#", "Qh4#");

        page.find("#missed-list button").first().click();
        page.move("a2", "a3");
        assertThat(page.find("#puzzle-notice")).containsText("a3 does not mate in 2");
        page.move("c4", "f7");
        assertThat(page.square("e7")).hasAccessibleName("e7, black king");
        page.move("c3", "d5");
        assertThat(page.find("#puzzle-notice")).containsText("Solved");

        page.press("Show the solution");
        assertThat(page.find("#mate-notice")).hasText("White mates in 2 with Bxf7+.");
    }

    @Test
    void showsProgressAndErrorsOfADroppedFileAndRecoversFromALostConnection() {
        var page = new ChessPage(BROWSERS.open("/"));
        List<Route> held = new ArrayList<>();
        page.tab().route("**/pgn?*", held::add);
        page.openTab("Games");
        var files = page.tab().evaluateHandle("""
                pgn => {
                  const files = new DataTransfer();
                  files.items.add(new File([pgn], "club.pgn"));
                  return files;
                }""", "[White \"<b>Pau</b>\"]\n\n1. e4 e5 2. Cf3 *\n");
        page.find("#dropzone").dispatchEvent("drop", Map.of("dataTransfer", files));
        assertThat(page.find("#pgn-progress")).isVisible();

        page.tab().waitForCondition(() -> !held.isEmpty());
        held.get(0).abort();
        assertThat(page.find("#pgn-notice")).containsText("The service does not answer.");

        page.tab().unrouteAll();
        page.find("#pgn-depth").selectOption("1");
        assertThat(page.find("#broken-list")).containsText("<b>Pau</b>");
        assertThat(page.find("#broken-list")).containsText("Line 3, “Cf3”");
        page.find("#pgn-language").selectOption("ca");
        assertThat(page.find("#pgn-notice")).hasText("1 game read, 0 missed mates.");
    }
}
