package cat.placa.battleship.contest;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.Screens;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.net.URI;
import java.util.List;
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
        confirm(organiser.getByLabel("Remove: Rude"));
        assertThat(projector.locator("tbody .name")).hasText(new String[] {"<i>Ada</i>", "Hung"});

        organiser.reload();
        confirm(organiser.locator("#start"));
        assertThat(projector.locator("#phase")).containsText("En joc");
        ada.sweep();
        assertThat(projector.locator("tbody tr").first().locator("td").nth(2)).hasText("3");
        confirm(organiser.locator("#finish"));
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
        page.route(
                "**/start",
                route -> {
                    teacher.does("/start");
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));

        // The page repeats its request, and is told that the contest has started.
        page.waitForResponse(
                repeat -> repeat.url().endsWith("/start") && repeat.status() == 409,
                () -> confirm(page.locator("#start")));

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

    @Test
    void theProjectorCountsEachKindOfFaultAndDropsABotThatIsRemovedAfterTheFinish() {
        ContestClient teacher = ContestClient.organiser(1);
        ContestClient rude = teacher.join("Rude");
        teacher.does("/start");
        rude.makeFaults();
        teacher.does("/finish");
        teacher.awaitReferences();
        Page projector = projectorOf(teacher);
        assertThat(projector.locator("tr:not(.reference) .faults")).hasText("3 (1 repeated, 2 off the board)");

        teacher.remove(rude).statusCode(204);

        assertThat(projector.locator("tbody tr")).hasCount(3);
    }

    @Test
    void anEarlyCsvSaysWhichComputerIsStillPlaying() {
        ContestClient teacher = ContestClient.organiser(1);
        teacher.join("Ada");
        teacher.does("/start");
        teacher.awaitReferences();
        Sql.run("""
                update contest_entry set boards_left = 1, claimed_until = now() + interval '1 day'
                where contest_id = ?::uuid and level = 'HARD'""", teacher.id());
        teacher.does("/finish");
        Page page =
                BROWSERS.open("/contest.html#%s/%s/%s".formatted(teacher.id(), teacher.token(), teacher.watchToken()));

        assertThat(page.locator("#csv")).containsText("without the computers that are still playing");
        assertThat(page.waitForDownload(() -> page.click("#csv")).path())
                .content()
                .containsOnlyOnce("Still playing")
                .contains(",\"hard\",,,,,,,\"true\",,,\"Still playing");
    }

    @Test
    void theProjectorOffersTheBotAndFitsAnyClassOnOneScreen() {
        ContestClient teacher = ContestClient.organiser(1);
        ContestClient ada = teacher.join("Ada");
        Page projector = projectorOf(teacher);
        projector.setViewportSize(1280, 720);
        assertThat(projector.locator("#joining")).containsText("Only this computer can reach this address");
        assertThat(projector.waitForDownload(() -> projector.click("#bot")).path())
                .content()
                .contains("def choose_shot");

        for (int entries : List.of(11, 30, 44, 100)) {
            // Through the API, a test's contest takes only a few entries.
            Sql.run("""
                    insert into contest_entry
                    select (jsonb_populate_record(one, jsonb_build_object('id', gen_random_uuid(), 'faults', 2379,
                        'off_board_shots', 1200, 'name', n || ' A student whose name takes all the room that it is given'))).*
                    from contest_entry one, generate_series(2, ?) n where id = ?::uuid
                    on conflict do nothing""", entries, ada.entry());
            projector.reload();

            assertThat(projector.locator("tbody tr")).hasCount(entries);
            assertThat((List<?>) projector.locator("table").evaluateAll("""
                    tables => tables.map(table => table.getBoundingClientRect()).filter(({ right, bottom }) =>
                        right > innerWidth || bottom > document.querySelector("#legend").getBoundingClientRect().top)""")).isEmpty();
            assertThat(projector.evaluate("document.documentElement.scrollHeight"))
                    .isEqualTo(720);
            if (entries == 30) {
                Screens.check(projector, "projector-class");
            }
        }
    }

    private static Page projectorOf(ContestClient teacher) {
        return BROWSERS.open("/projector.html#" + teacher.id() + "/" + teacher.watchToken());
    }

    private static void confirm(Locator button) {
        button.click();
        button.page().click("#question-yes");
    }
}
