package cat.placa.castellers;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.NeedsKafka;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@QuarkusTest
@NeedsKafka
class ProjectorPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private SavedCastell torre;

    @BeforeEach
    void saveATorre() {
        torre = SavedCastell.trunkOf("2d6", LineupPageTest.TORRE);
    }

    @Test
    void itFollowsThePublishedLineupsAndMovesOnAfterEachResult() {
        SavedCastell pilar = torre.followedBy("pd4");
        Page screen = open(torre.newDisplayToken());
        assertThat(screen.locator("#state")).containsText("No line-up is published yet");

        torre.set("published", true);
        pilar.set("published", true);
        assertThat(screen.locator("#castells button")).hasText(new String[] {"2d6", "pd4"});
        assertThat(screen.locator("h1")).hasText("2d6");

        String segon = torre.nameAt("segons.2.1");
        torre.swap("segons.2.1", "segons.2.2");
        assertThat(screen.locator("[data-slot='segons.2.2']")).hasText(segon);

        torre.set("result", "carregat");
        assertThat(screen.locator("h1")).hasText("pd4");
        screen.keyboard().press("ArrowLeft");
        assertThat(screen.locator("h1")).hasText("2d6c");
        screen.getByLabel("Next castell").click();
        assertThat(screen.locator(".place")).hasCount(4);
    }

    @Test
    void aLinkThatIsReplacedLeavesNoNamesOnTheScreen() {
        Page screen = open(torre.set("published", true).newDisplayToken());
        assertThat(screen.locator(".place:visible")).hasCount(10);

        torre.newDisplayToken();

        assertThat(screen.locator("#state")).containsText("This link does not work");
        assertThat(screen.locator(".place:visible")).hasCount(0);
    }

    private Page open(String token) {
        return BROWSERS.open("/projector.html#colla=%s&gathering=%s&token=%s"
                .formatted(torre.colla().id(), torre.gathering(), token));
    }
}
