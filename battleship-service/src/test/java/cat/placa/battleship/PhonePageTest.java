package cat.placa.battleship;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.Visitor;
import com.microsoft.playwright.assertions.LocatorAssertions;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** On a small phone, and in the wordier language, what the player needs next is in view without scrolling. */
@QuarkusTest
class PhonePageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private BattleshipPage page;

    @BeforeEach
    void openTheLobby() {
        page = new BattleshipPage(BROWSERS.open("/", new Visitor("ca-ES", 390, 720, true)));
    }

    @Test
    void fromPlacingToTheReview() {
        page.setRule("Segons per torn", "600");
        page.press("Juga contra l’ordinador");
        assertInView("#harbour", "#ready");
        page.press("A punt");
        page.shoot("A1");
        assertInView("#clock", "#theirs-sea", "#yours .latest", "#yours-caption b");

        page.press("Abandona");
        page.press("Sí, abandono");
        assertInView("#fairness-notice .good");
        page.press("Anàlisi");
        assertInView("#review-sea", "#review-forward", "#review-opponent", "#review-shot p");
    }

    @Test
    void anInvitationWithTheFleet() {
        page.press("Convida un amic");
        assertInView("#copy-link", "#harbour", "#ready");
        page.press("A punt");
        assertInView("#placing-notice .good");
    }

    @Test
    void errors() {
        page.setRule("Llargades", "3.5");
        page.press("Convida un amic");
        assertInView("#lobby-notice .error", "#lengths");

        page.find("#practice-tab").click();
        page.cell("practice", "(4,4)").click();
        assertInView("#practice-notice .error");
    }

    private void assertInView(String... selectors) {
        for (String selector : selectors) {
            assertThat(page.find(selector)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
    }
}
