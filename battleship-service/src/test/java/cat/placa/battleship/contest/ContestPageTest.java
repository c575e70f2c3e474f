package cat.placa.battleship.contest;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.Visitor;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.net.URI;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@QuarkusTest
class ContestPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @Test
    void anOrganiserRunsAContestWhileAProjectorFollowsIt() {
        Page organiser = BROWSERS.open("/contest.html", Visitor.PHONE);
        organiser.onDialog(Dialog::accept);
        organiser.fill("#name", "<b>2B</b>");
        organiser.selectOption("#preset", "small");
        organiser.fill("#fleets", "3");
        organiser.click("#create");
        assertThat(organiser.locator("#contest h2")).hasText("<b>2B</b>");
        assertThat(organiser.locator("#start")).isDisabled();

        Page projector =
                BROWSERS.open("/" + organiser.getAttribute("#projector", "href"), Visitor.DESKTOP.speaking("ca"));
        String id = URI.create(organiser.url()).getFragment();
        ContestClient student =
                new ContestClient(id, projector.textContent(".join-code"), "", "", "", RestAssured.port);
        ContestClient ada = student.join("<i>Ada</i>");
        student.join("Hung");
        student.join("Rude");
        organiser.getByLabel("Remove: Rude").click();
        assertThat(projector.locator("tbody .name")).hasText(new String[] {"<i>Ada</i>", "Hung"});

        organiser.reload();
        organiser.click("#start");
        assertThat(projector.locator("#phase")).containsText("En joc");
        ada.sweep();
        assertThat(projector.locator("tbody tr").first().locator("td").nth(2)).hasText("3");
        organiser.click("#finish");
        assertThat(projector.locator(".reference")).hasCount(3);

        projector.click("#replay-" + ada.entry());
        projector.selectOption(".replay select", new SelectOption().setIndex(2));
        projector.locator(".replay [type=range]").press("End");
        assertThat(projector.locator(".replay .ship.sunk")).hasCount(3);
        assertThat(organiser.waitForDownload(() -> organiser.click("#csv")).path())
                .content()
                .contains("Hung");
    }

    @Test
    void aSecondDeviceSeesTheStartThoughItsAnswerIsLost() {
        ContestClient teacher = ContestClient.organiser(1);
        teacher.join("Ada");
        Page page =
                BROWSERS.open("/contest.html#%s/%s/%s".formatted(teacher.id(), teacher.token(), teacher.watchToken()));
        page.onDialog(Dialog::accept);
        page.route("**/start", route -> {
            teacher.does("/start");
            route.abort();
        });

        page.click("#start");

        assertThat(page.locator("#phase")).containsText("Running");
        assertThat(page.locator("#action-notice")).isEmpty();
        assertThat(page).hasURL(Pattern.compile("#" + teacher.id() + "$"));
    }

    @Test
    void aLongContestCountsDownInHours() {
        ContestClient teacher = ContestClient.organiser(Map.of("name", "A", "fleets", 1, "minutes", 1440));
        teacher.join("Ada");
        teacher.does("/start");

        Page page = BROWSERS.open("/projector.html#" + teacher.id() + "/" + teacher.watchToken());

        assertThat(page.locator("#phase")).containsText("23:59:");
    }

    @Test
    void aLinkThatWasCutShortSaysSo() {
        Page page =
                BROWSERS.open("/projector.html#" + ContestClient.organiser(1).id() + "/abc");

        assertThat(page.locator("#connection")).containsText("This link is incomplete");
    }
}
