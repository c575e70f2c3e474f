package cat.placa.castellers;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.hamcrest.Matchers.contains;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@QuarkusTest
@NeedsKafka
class LeaversPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String STAYING = "Bru baixos\nIu segons\n";

    private CollaClient colla;
    private MemberLink link;

    @BeforeEach
    void onaLeaves() {
        colla = CollaClient.create().with(STAYING + "Ona dosos");
        link = MemberLink.of(colla, "Ona");
        colla.request().delete("/people/Ona").then().statusCode(200);
    }

    @Test
    void someoneWhoLeftComesBackWithTheirLinkThoughTheAnswerIsLost() {
        var page = addOna();
        Runnable reconnect = page.loseAnswers("/people");
        page.press("It is the same person");
        assertThat(page.find("#person-notice")).containsText("No answer came");

        reconnect.run();
        page.press("Save");
        assertThat(page.people()).hasText(new String[] {"Bru", "Iu", "Ona"});
        assertThat(page.find("#person")).isHidden();
        Assertions.assertThat(link.opens()).contains("Ona");
    }

    @Test
    void aNewcomerWithTheirNameDoesNotGetTheirLink() {
        var page = addOna();
        page.press("It is someone new");
        assertThat(page.people()).hasText(new String[] {"Bru", "Iu", "Ona"});
        Assertions.assertThat(link.opens()).isEmpty();
    }

    @Test
    void ofTwoNamesakesOnlyTheChosenOneIsErasedThoughTheAnswerIsLost() {
        colla.post("/people", Map.of("name", "Ona", "positions", List.of("enxaneta"), "isNew", true))
                .statusCode(200);
        var page = CollaPage.open(BROWSERS, colla, "Files");
        page.fill("write their name", "ona");
        page.press("Erase for good");
        assertThat(page.find("dialog[open] li")).hasCount(2);
        page.find("dialog[open] li:has-text('has left') button").click();
        Runnable reconnect = page.loseAnswers("/erasures");
        page.press("Confirm");
        assertThat(page.find("#erasure-notice")).containsText("No answer came");

        reconnect.run();
        page.press("Erase for good");
        assertThat(page.find("dialog[open]")).containsText("has left");
        page.press("Confirm");
        assertThat(page.find("#erasure-notice")).containsText("in no version");
        colla.post("/lookup", Map.of("name", "Ona")).body("status", contains("member"));
    }

    @Test
    void anErasureShowsTheOtherNamesFirst() {
        colla.request()
                .contentType("application/json")
                .body(Map.of("name", "Bruno", "positions", List.of("baixos")))
                .put("/people/Bru")
                .then()
                .statusCode(200);
        var page = CollaPage.open(BROWSERS, colla, "Roster");
        page.press("Edit Bruno", "Erase for good");
        assertThat(page.find("dialog[open]:not(#person)")).containsText("Other names: Bru");
        page.press("Confirm");
        assertThat(page.people()).hasText(new String[] {"Iu"});
    }

    @Test
    void aNameThatMeantNobodyDoesNotEraseWhoeverGotItMeanwhile() {
        var page = CollaPage.open(BROWSERS, colla, "Files");
        page.fill("write their name", "Laia");
        page.press("Erase for good");
        assertThat(page.find("dialog[open]")).containsText("Nobody in the colla");
        colla.add("Laia", "enxaneta");
        page.press("Confirm");
        assertThat(page.find("dialog[open]")).containsText("Laia in the roster");
        Assertions.assertThat(colla.dictionary()).contains("Laia");
    }

    @Test
    void theirLinkIsListedAndRevoked() {
        MemberLink.of(colla, "Bru");
        var page = CollaPage.open(BROWSERS, colla, "Access");
        assertThat(page.find("#leavers-links strong")).hasText(new String[] {"Ona"});
        page.press("Revoke the link: Ona", "Confirm");
        assertThat(page.find("#leavers-links")).hasText("Nobody who has left has a link.");

        colla.request().post("/versions/1/restore").then().statusCode(200);
        Assertions.assertThat(link.opens()).isEmpty();
    }

    private CollaPage addOna() {
        var page = CollaPage.open(BROWSERS, colla, "Roster");
        page.press("Add a person");
        page.fill("Name", "Ona");
        page.press("Save");
        assertThat(page.find("#person-question")).containsText("Ona has left · has a link");
        return page;
    }
}
