package cat.placa.castellers.gathering;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.CollaPage;
import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.NeedsKafka;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.time.Instant;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What a phone keeps of a gathering while the service is out of reach, and when it lets that go. */
@QuarkusTest
@NeedsKafka
class OfflinePageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String API = "**/api/**";

    @Test
    void aGatheringAndALineupNeverOpenedHereAreReopenedOfflineAndCheckInsAreSentFromTheList() {
        var gathering = GatheringClient.withEveryonePresent();
        gathering.add("pd4");
        var page = open(gathering);
        page.tab().waitForCondition(() -> stored(page).contains("segons.2.1"));
        page.tab().route(API, Route::abort);
        page.press("Dropout or return: Ona", "Has left");
        page.tab().goBack();

        page.tab().reload();
        page.find("#coming-gatherings button").click();
        assertThat(attendee(page, "Ona has left")).not().isChecked();
        assertThat(page.find("#connection")).hasText("No connection. 1 change is kept for later.");
        page.find("#programme-tab").click();
        page.find("#castells .opener").click();
        assertThat(page.find(".trunk .dropped-out")).containsText("Ona");

        page.tab().goBack();
        page.tab().goBack();
        page.tab().reload();
        assertThat(page.find("#see-changes")).isVisible();
        page.tab().unroute(API);
        assertThat(page.find("#see-changes")).hasCount(0);
        gathering.get("/attendance").body("findAll { !it.present }.name", contains("Ona"));
    }

    @Test
    void aDiscardedChangeIsNeverSentAndTheOthersKeepTheirOrder() {
        var gathering = GatheringClient.withEveryonePresent();
        gathering.add("pd4");
        gathering.add("pd5");
        gathering.add("2d6");
        var page = open(gathering);
        assertThat(attendee(page, "Bru")).isChecked();
        page.tab().route(API, Route::abort);
        attendee(page, "Bru").click();
        page.find("#programme-tab").click();
        page.press("Earlier: 2d6", "Remove the castell: pd4", "Confirm");

        page.press("See", "Discard: Bru · Mark taken back", "Close");
        page.tab().unroute(API);

        assertThat(page.find("#see-changes")).hasCount(0);
        gathering.get("/castells").body("castell", contains("2d6", "pd5"));
        gathering.get("/attendance").body("every { it.present }", equalTo(true));
    }

    @Test
    void aRefusedLinkLeavesNoCopyAndItsChangeIsSentAgainWithTheNewLink() {
        var gathering = GatheringClient.tomorrow(CollaClient.create().with(GatheringClient.PEOPLE));
        var page = open(gathering);
        assertThat(attendee(page, "Laia")).isVisible();
        Assertions.assertThat(stored(page)).contains("Laia");
        page.tab().route(API, Route::abort);
        attendee(page, "Bru").click();

        var renewed = gathering.as(gathering.colla().request().post("/token").path("token"));
        page.tab().unroute(API);
        assertThat(page.find("#gathering-notice")).containsText("This link no longer works");
        assertThat(page.find("#connection")).hasText("1 change was not done.");
        Assertions.assertThat(stored(page)).doesNotContain("Laia");

        page.tab().navigate("about:blank");
        page.tab().navigate(CollaPage.linkTo(renewed.colla()));
        page.press("See", "Send again: Bru · Is here");
        assertThat(page.find("#see-changes")).hasCount(0);
        renewed.get("/attendance").body("findAll { it.present }.name", contains("Bru"));
    }

    @Test
    void aMonthLaterTheCopiesAreGoneAndTheChangesAreNot() {
        var gathering = GatheringClient.tomorrow(CollaClient.create().with(GatheringClient.PEOPLE));
        var page = open(gathering);
        assertThat(attendee(page, "Laia")).isVisible();
        page.tab().route(API, Route::abort);
        attendee(page, "Bru").click();

        // Closed meanwhile, or a read that is still on its way would get the later date.
        String address = page.tab().url();
        page.tab().navigate("about:blank");
        page.tab().clock().setFixedTime(Instant.now().plus(Duration.ofDays(30)).toString());
        page.tab().navigate(address);

        assertThat(page.find("#connection")).containsText("1 change is kept");
        Assertions.assertThat(stored(page)).doesNotContain("Laia");
        page.tab().unroute(API);
        assertThat(page.find("#see-changes")).hasCount(0);
        gathering.get("/attendance").body("findAll { it.present }.name", contains("Bru"));
    }

    @Test
    void aCheckInThatAnEarlierReleaseKeptIsSent() {
        var gathering = GatheringClient.tomorrow(CollaClient.create().with(GatheringClient.PEOPLE));
        var page = open(gathering);
        page.tab()
                .evaluate("localStorage.setItem('placa.castellers.%s.team.unsent', '[[\"%s\", {\"present\": true}]]')"
                        .formatted(gathering.id(), gathering.idOf("Bru")));

        page.tab().reload();

        assertThat(attendee(page, "Bru")).isChecked();
        assertThat(page.find("#see-changes")).hasCount(0);
        gathering.get("/attendance").body("findAll { it.present }.name", contains("Bru"));
    }

    private static CollaPage open(GatheringClient gathering) {
        var page = CollaPage.open(BROWSERS, gathering.colla(), "Gatherings");
        page.find("[data-key='%s'] button".formatted(gathering.id())).click();
        return page;
    }

    private static String stored(CollaPage page) {
        return (String) page.tab().evaluate("JSON.stringify({ ...localStorage })");
    }

    private static Locator attendee(CollaPage page, String name) {
        return page.named(AriaRole.CHECKBOX, name);
    }
}
