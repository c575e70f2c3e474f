package cat.placa.chess;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.Visitor;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class MatePageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    /** Edward Lasker against Thomas, 1912: soon proved, but far too wide to be proved shortest. */
    private static final String LONG_MATE = "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R_w_KQ";

    @Test
    void playsALongMateWhileItIsStillBeingNarrowedAndKeepsItWhenStopped() {
        var page = search(LONG_MATE, Visitor.DESKTOP);
        // The last search never ends, so Stop is there however slow the test is.
        page.tab().route("**/mate?*budgetMs=10000*", unanswered -> {});
        assertThat(page.find("#mate-notice"))
                .hasText(Pattern.compile("White mates in at most \\d+, .* no mate within \\d .* shorter one…"));
        page.press("Next move");
        assertThat(page.verdict()).containsText("Black is in check");
        assertThat(page.find("#mate-progress")).isVisible();

        page.press("Stop");
        assertThat(page.find("#mate-notice")).hasText(Pattern.compile("White mates in at most .* Stopped\\."));
        assertThat(page.find("#mate-progress")).isHidden();
        page.find("#mate-line button").last().click();
        assertThat(page.verdict()).containsText("Checkmate: White wins");
    }

    @Test
    void aSearchAskedForBeforeThePositionIsAnsweredStartsAfterIt() {
        var page = new ChessPage(BROWSERS.open("/"));
        assertThat(page.verdict()).containsText("White is in check");
        List<Route> held = new ArrayList<>();
        page.tab().route("**/position?*", held::add);
        page.tab().navigate("/#fen=kbK5/pp6/1P6/8/8/8/8/R7_w");
        page.tab().waitForCondition(() -> !held.isEmpty());

        page.press("Find the mate");
        held.forEach(Route::resume);

        assertThat(page.find("#mate-notice")).hasText("White mates in 2 with Ra6.");
    }

    @Test
    void searchesAgainAfterALostResponse() {
        var page = new ChessPage(BROWSERS.open("/"));
        assertThat(page.verdict()).containsText("White is in check");
        page.tab().route("**/mate?*", Route::abort);
        page.press("Find the mate");
        assertThat(page.find("#mate-failure")).containsText("The service does not answer.");

        page.tab().unrouteAll();
        page.press("Try again");
        assertThat(page.find("#mate-notice")).hasText("White mates in 2 with Nxd4+.");
        assertThat(page.find("#mate-failure")).isEmpty();
    }

    @Test
    void printsTheKeyDefencesAndTriesAndShowsEachMoveOnABoardInView() {
        var page = search("kbK5/pp6/1P6/8/8/8/8/R7_w", Visitor.PHONE);
        page.press("Whole solution");
        assertThat(page.find("#tree h2")).hasText("Sound: one key and no dual.");
        assertThat(page.find("#tree .move"))
                .hasText("1.Ra6! 1…bxa6 2.b7# 1…Bh2, Bg3, Bf4, Be5, Bd6, Bc7 2.Rxa7# 1.Ra5? 1…a6! 1.Rxa7+? 1…Bxa7!"
                        .split(" "));

        page.pressInTree("Be5,");
        page.pressInTree("2.Rxa7#");
        assertThat(page.find("#played")).hasText("1.Ra6 Be5 2.Rxa7#");
        page.pressInTree("1…Bxa7!");
        assertThat(page.find("#played")).hasText("1.Rxa7+ Bxa7");
        assertThat(page.find("#tree [aria-current]")).hasText("1…Bxa7!");
        assertThat(page.find("#board")).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
    }

    @Test
    void showsAThreatAndSaysThatTwoKeysAreUnsound() {
        var page = search("k7/8/2K5/8/8/8/8/7R_w", Visitor.DESKTOP);
        page.press("Whole solution");
        assertThat(page.find("#tree h2")).hasText("Not sound: 2 keys.");
        page.press("CA, Català");
        assertThat(page.find("#tree li").first()).hasText("1.Rb6amenaça:2.Th8#");
        page.pressInTree("2.Th8#");
        assertThat(page.verdict()).containsText("Escac i mat");
    }

    @Test
    void marksADual() {
        var page = search("k7/8/1K6/8/8/8/8/1Q6_w", Visitor.DESKTOP);
        page.press("Whole solution");
        assertThat(page.find("#tree li:has(> .dual)"))
                .hasText(new String[] {"1.Qe4+Kb82.Qb7#or2.Qe8#dual", "1.Qh1+Kb82.Qb7#or2.Qh8#dual"});
    }

    @Test
    void boundsThatMeetAreTheLength() {
        var page = new ChessPage(BROWSERS.open("/"));
        assertThat(page.verdict()).containsText("White is in check");
        String json = "application/json";
        // The real proof, as it is given when the budget ends before the other keys are known.
        page.tab().route("**/mate?*", route -> {
            String cutShort = route.fetch()
                    .text()
                    .replace("\"result\":\"mate\"", "\"result\":\"unknown\"")
                    .replace("\"in\":2", "\"in\":null,\"mateWithin\":2");
            route.fulfill(new Route.FulfillOptions().setContentType(json).setBody(cutShort));
        });
        page.press("Find the mate");

        assertThat(page.find("#mate-notice")).hasText("White mates in 2, starting with Nxd4+.");
        assertThat(page.find("#mate-progress")).isHidden();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "R6k/8/6K1/8/8/8/8/8_b | Black is already checkmated.",
                "7k/5Q2/6K1/8/8/8/8/8_b | Black is stalemated, so the game is over."
            })
    void saysThatTheGameIsOver(String fen, String words) {
        var page = new ChessPage(BROWSERS.open("/#fen=" + fen));
        assertThat(page.find("#verdict h2")).isVisible();
        page.press("Find the mate");
        assertThat(page.find("#mate-notice")).hasText(words);
    }

    private static ChessPage search(String fen, Visitor visitor) {
        var page = new ChessPage(BROWSERS.open("/#fen=" + fen, visitor));
        assertThat(page.verdict()).containsText("White to move");
        page.press("Find the mate");
        return page;
    }
}
