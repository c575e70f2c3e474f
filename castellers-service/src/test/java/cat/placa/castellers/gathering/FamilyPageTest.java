package cat.placa.castellers.gathering;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.contains;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.CollaPage;
import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Screens;
import cat.placa.devkit.testing.Visitor;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import io.quarkus.test.junit.QuarkusTest;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Several members' links on one phone. */
@QuarkusTest
@NeedsKafka
class FamilyPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private GatheringClient gathering;
    private CollaPage phone;

    @BeforeEach
    void openTwoLinks() {
        gathering = GatheringClient.withEveryonePresent();
        phone = new CollaPage(BROWSERS.open("/member.html", Visitor.IPHONE));
        MemberPhone.add(phone, gathering, "Ona");
        MemberPhone.add(phone, gathering, "Iu");
    }

    @Test
    void aParentAnswersForTwoCollesThoughAnswersAreLostAndThePageIsReloaded() {
        var other = GatheringClient.tomorrow(CollaClient.create().with("Pere baixos"));
        MemberPhone.add(phone, other, "Pere");
        gathering.put(gathering.add("pd4") + "/published", Map.of("published", true));
        assertThat(phone.find(".gathering")).hasCount(2);
        assertThat(phone.find(".places")).containsText(new String[] {"terços", "segons"});
        Screens.check(phone.tab(), "family");

        phone.loseAnswers("/attendance/[^/]+");
        answer("Ona", "yes");
        Runnable reconnect = phone.loseService();
        answer("Iu", "no");
        answer("Pere", "maybe");
        phone.tab().reload();
        assertThat(phone.find(".answers [aria-pressed=true]")).hasText(new String[] {"No", "Yes", "Maybe"});
        assertThat(phone.find("#connection")).containsText("3 changes are kept");
        phone.press("CA, Català");
        Screens.check(phone.tab(), "family-offline");

        reconnect.run();
        phone.tab().unrouteAll();
        assertThat(phone.find(".reply:has-text('La tècnica ja té')")).hasCount(3);
        gathering
                .get("/attendance")
                .body("findAll { it.answer }.collect { it.name + ' ' + it.answer }", contains("Iu no", "Ona yes"));
        other.get("/attendance").body("answer", contains("maybe"));
    }

    @Test
    void aForgottenLinkLeavesEveryTabAndNothingInStorageButStillWorks() {
        gathering.put(gathering.add("pd4") + "/published", Map.of("published", true));
        assertThat(phone.find(".outline")).hasCount(2);
        String link = phone.tab().url();
        Page otherTab = phone.tab().context().newPage();
        otherTab.navigate(link);
        assertThat(otherTab.locator(".outline")).hasCount(2);
        phone.tab().bringToFront();

        phone.press("Forget: Iu", "Confirm");
        assertThat(otherTab.locator("h1")).hasText("Ona");
        otherTab.reload();
        phone.tab().reload();
        assertThat(otherTab.locator("h1")).hasText("Ona");
        assertThat(phone.find("#links strong")).hasText(new String[] {"Ona"});
        otherTab.close();

        phone.press("Forget: Ona", "Confirm");
        assertThat(phone.find("#member-notice")).containsText("This phone has no link");
        Screens.check(phone.tab(), "family-none");
        Assertions.assertThat(phone.tab().evaluate("Object.keys(localStorage).join()"))
                .isEqualTo("");
        assertThat(BROWSERS.open(link).locator("h1")).hasText("Iu");
    }

    @Test
    void aTabThatWasOpenedOfflineLetsAForgottenLinkGo() {
        var offline = new CollaPage(phone.tab().context().newPage());
        offline.loseService();
        offline.tab().navigate(phone.tab().url());
        assertThat(offline.find("#links strong")).hasText(new String[] {"Iu", "Ona"});
        phone.tab().bringToFront();

        phone.press("Forget: Iu", "Confirm");

        assertThat(offline.find("h1")).hasText("Ona");
    }

    @Test
    void aRevokedLinkLeavesTheOthersAndItsSuccessorSendsItsAnswer() {
        Runnable reconnect = phone.loseRequests("/attendance/[^/]+");
        answer("Ona", "maybe");
        gathering.memberToken("Ona");
        assertThat(phone.find("#member-notice")).containsText("One of the links on this phone no longer works");
        assertThat(phone.find("body")).not().containsText("Ona");
        Screens.check(phone.tab(), "family-revoked");
        phone.tab().waitForResponse(reply -> reply.url().contains("/attendance/") && reply.status() == 401, reconnect);
        answer("Iu", "yes");
        assertThat(reply("Iu")).containsText("The team has your answer.");

        MemberPhone.add(phone, gathering, "Ona");
        assertThat(reply("Ona")).containsText("The team has your answer.");
        assertThat(phone.find("#links strong")).hasText(new String[] {"Iu", "Ona"});
        assertThat(phone.find("#member-notice")).isEmpty();
        gathering.get("/attendance").body("findAll { it.answer }.answer", contains("yes", "maybe"));
    }

    @Test
    void sixLinksHoldThreeStreamsAndAllFollowAlong() {
        List.of("Bru", "Pau", "Laia", "Roc").forEach(name -> MemberPhone.add(phone, gathering, name));
        phone.tab().navigate("about:blank");
        Set<String> streaming = new HashSet<>();
        phone.tab().onRequest(request -> {
            if (request.url().endsWith("/events")) {
                streaming.add(request.headers().get("authorization"));
            }
        });
        phone.tab().navigate("/member.html");
        assertThat(phone.find(".reply")).hasCount(6);

        gathering.put(gathering.add("pd4") + "/published", Map.of("published", true));
        assertThat(phone.find(".my-castell")).hasCount(6);
        answer("Roc", "yes");
        assertThat(reply("Roc")).containsText("The team has your answer.");
        Assertions.assertThat(streaming).hasSize(3);
    }

    private void answer(String name, String answer) {
        reply(name).locator("." + answer).click();
    }

    private Locator reply(String name) {
        return phone.find(".reply:has(.whose:text-is('%s'))".formatted(name));
    }
}
