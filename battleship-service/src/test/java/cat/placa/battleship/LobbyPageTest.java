package cat.placa.battleship;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Choosing the rules, accepting an invite, and finding one's games again. */
@QuarkusTest
class LobbyPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private BattleshipPage host;

    @BeforeEach
    void openTheLobby() {
        host = new BattleshipPage(BROWSERS.open("/"));
    }

    @Test
    void listsEveryUnfinishedGameAndARematchOnOffer() {
        host.press("Play the computer");
        host.press("Ready");
        host.target("A1").waitFor();
        host.find("#leave").click();
        var guest = host.startAgainst(BROWSERS::open);
        host.shoot("A1");
        guest.target("A1").waitFor();

        host.tab().navigate("/");
        assertThat(host.find("#game-list a")).hasText(new String[] {"Your turn", "Your opponent’s turn"});

        guest.press("Resign");
        guest.press("Yes, resign");
        guest.press("Rematch");
        host.named(AriaRole.LINK, "A rematch is waiting").click();
        assertThat(host.find("#score")).hasText("You 1–0 Friend");
    }

    @Test
    void aGameThatEndsWhileThePlayerIsAwayIsListedUntilItsResultIsSeen() {
        var guest = host.startAgainst(BROWSERS::open);
        host.tab().navigate("about:blank");
        guest.press("Resign");
        guest.press("Yes, resign");
        assertThat(guest.headline()).hasText("You lose");

        host.tab().navigate("/");
        host.named(AriaRole.LINK, "You win").waitFor();
        host.tab().reload();
        host.named(AriaRole.LINK, "You win").click();
        assertThat(host.find("#subline")).hasText("Your opponent resigned.");

        host.press("Rematch");
        host.find("#ready").waitFor();
        host.find("#leave").click();
        assertThat(host.find("#game-list a")).hasText(new String[] {"Place your fleet"});
    }

    @Test
    void aRematchCanBeOfferedBeforeTheResignationIsAnswered() {
        var guest = host.startAgainst(BROWSERS::open);
        guest.tab().route("**/resign", Route::fetch);
        guest.press("Resign");
        guest.press("Yes, resign");

        guest.press("Rematch");

        assertThat(guest.headline()).hasText("Place your fleet");
    }

    @Test
    void aSeriesGoesOnAfterACancelledRematch() {
        var guest = host.startAgainst(BROWSERS::open);
        guest.press("Resign");
        guest.press("Yes, resign");
        assertThat(guest.headline()).hasText("You lose");
        guest.find("#leave").click();
        host.press("Rematch");
        host.press("Cancel the game");
        host.press("Yes, cancel it");
        assertThat(host.headline()).hasText("No winner");

        host.press("Rematch");

        guest.named(AriaRole.LINK, "No winner").waitFor();
        guest.named(AriaRole.LINK, "A rematch is waiting").click();
        assertThat(guest.headline()).hasText("Place your fleet");
        assertThat(guest.find("#score")).hasText("You 0–1 Friend");
    }

    @Test
    void anInviteMadeAtLocalhostWarnsAndOneThatNobodyTookHasNoRematch() {
        host.press("Invite a friend");
        assertThat(host.find("#invitation")).containsText("Only this computer can reach this address");

        host.press("Cancel the game");
        host.press("Yes, cancel it");

        assertThat(host.headline()).hasText("No winner");
        assertThat(host.find("#rematch")).isHidden();
    }

    @Test
    void anInviteShowsItsRulesAndSurvivesALostAnswerAndAReload() {
        host.find("#nickname").fill("<i>Anna</i>");
        host.setRule("Seconds a turn", "86400");
        host.press("Invite a friend");
        var guest = new BattleshipPage(BROWSERS.open(host.invite()));
        assertThat(guest.find("#offer-title")).hasText("<i>Anna</i> invites you to play");
        assertThat(guest.find("#offer-rules")).containsText("1 day a turn");
        assertThat(host.find("#subline")).hasText("Your friend has not joined yet · 1 day a turn");

        guest.tab().route("**/join", route -> {
            route.fetch();
            route.abort();
        });
        guest.find("#offer-nickname").fill("Pau");
        guest.press("Accept");
        assertThat(guest.find("#connection")).containsText("No connection");
        guest.tab().navigate("about:blank");
        guest.tab().unrouteAll();
        guest.tab().goBack();
        assertThat(guest.find("#subline")).containsText("Against <i>Anna</i>");
        assertThat(host.find("#subline")).containsText("Against Pau");

        guest.press("Cancel the game");
        guest.press("Yes, cancel it");
        assertThat(host.headline()).hasText("No winner");
    }

    @Test
    void lengthsThatAreNotWholeNumbersAreRefused() {
        for (String typed : List.of("2x4 3x3", "3.5", "-3", "0", "11")) {
            host.setRule("Ship lengths", typed);
            assertThat(host.find("#lobby-notice")).isEmpty();
            host.press("Play the computer");
            assertThat(host.find("#lobby-notice")).containsText("a whole number from 1 to 10");
            assertThat(host.find("#lengths")).isFocused();
        }
        host.setRule("Ship lengths", " 2, 4,3 ");
        assertThat(host.find("#chosen-rules")).hasText("10×10, ships of 4, 3, 2");
    }

    @Test
    void refusedRulesAreExplainedInThePagesOwnWords() {
        host.choose("russian");
        host.setRule("Board size", "6");
        host.press("CA, Català");
        host.press("Convida un amic");

        assertThat(host.find("#lobby-notice"))
                .hasText("Aquesta flota no cap al tauler. Tria menys vaixells, o més curts, o un tauler més gran.");
    }

    @Test
    void aPresetIsSelectedOnlyWhileTheRulesAreItsOwn() {
        host.setRule("Board size", "7");
        host.setRule("Seconds a turn", "60");
        host.find("#custom summary").click();
        assertThat(host.find("#presets :checked")).hasCount(0);

        host.choose("classic");
        assertThat(host.find("#chosen-rules")).hasText("10×10, ships of 5, 4, 3, 3, 2 · 1 min a turn");
    }

    @Test
    void enterInAFieldStartsNoGame() {
        Set<String> created = new HashSet<>();
        host.tab().route("**/games", route -> {
            created.add(route.request().postData());
            route.resume();
        });
        host.setRule("Seconds a turn", "90");
        host.type("Enter");
        host.press("Invite a friend");

        assertThat(host.find("#invitation")).isVisible();
        Assertions.assertThat(created).singleElement().asString().contains("human");
    }
}
