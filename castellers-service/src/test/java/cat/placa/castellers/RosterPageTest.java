package cat.placa.castellers;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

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
class RosterPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String ROSTER = "Nom;Posicions;Alçada\nMarc;baixos;146\nOna;dosos;110\n";

    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create().with(ROSTER);
    }

    @Test
    void aNamesakeIsAskedAboutAndNeverMergedUnseen() {
        var page = CollaPage.open(BROWSERS, colla, "Roster");
        page.press("Add a person");
        colla.add("Pau", "vents");
        page.fill("Name", " Pau ");
        page.fill("Positions", "dosos");
        page.press("Save");
        assertThat(page.find("#person-question")).containsText("Pau vents");
        page.press("It is the same person", "Save");
        assertThat(page.find("#people")).containsText("Pau vents, dosos");

        page.press("Add a person");
        page.fill("Name", "Marc");
        page.fill("Shoulder height", "120");
        page.press("Save", "It is someone else");
        assertThat(page.field("Name")).isFocused();
        page.fill("Name", "Marc Puig");
        page.press("Save");
        assertThat(page.find("#people")).containsText("Marc Puig no position · 120 cm");
        assertThat(page.find("#people")).containsText("Marc baixos · 146 cm");
    }

    @Test
    void anUnknownPositionIsSplitCorrectedOrKeptAsTheUserChooses() {
        var page = CollaPage.open(BROWSERS, colla, "Roster");
        page.press("Edit Ona");
        page.fill("Positions", "dosos tresos i primeres mans, enxanta, gralla, Crossa");
        page.press("Save", "Save as dosos, tresos, primeres mans", "Save as enxaneta");
        assertThat(page.find("#person-question")).containsText("“gralla” is not a known position.");
        Assertions.assertThat(colla.version()).isOne();
        page.press("Save as written");
        assertThat(page.find("#people")).containsText("dosos, tresos, primeres mans, enxaneta, gralla, crossa");
    }

    @Test
    void aSecondEditorIsStoppedOnlyByAChangeToTheSamePerson() {
        var page = CollaPage.open(BROWSERS, colla, "Roster");
        page.press("Edit Marc");
        colla.add("Pau", "vents");
        page.fill("Shoulder height", "147");
        page.press("Save");
        assertThat(page.find("#people")).containsText("Marc baixos · 147 cm");

        page.press("Edit Marc");
        colla.request()
                .body(Map.of("name", "Marc Puig", "positions", List.of("segons"), "height", 150))
                .contentType("application/json")
                .put("/people/Marc")
                .then()
                .statusCode(200);
        page.fill("Shoulder height", "148");
        page.press("Save");
        assertThat(page.find("#person-question")).containsText("Marc Puig segons · 150 cm");
        assertThat(page.field("Shoulder height")).hasValue("148");
        page.press("Save");
        assertThat(page.find("#people")).containsText("Marc Puig segons · 148 cm");
    }

    @Test
    void nothingIsRemovedOrDiscardedWithoutAsking() {
        var page = CollaPage.open(BROWSERS, colla, "Roster");
        page.press("Edit Ona");
        page.fill("Shoulder height", "111");
        page.tab().keyboard().press("Escape");
        assertThat(page.find("dialog[open]:not(#person)")).containsText("has not been saved");
        page.find("dialog[open]:not(#person) button:text('Cancel')").click();
        assertThat(page.field("Shoulder height")).hasValue("111");

        page.press("Remove from the roster");
        colla.add("Ona", "pinya");
        page.press("Confirm");
        assertThat(page.find("#person-question")).containsText("Nobody was removed");
        page.press("Remove from the roster", "Confirm");
        assertThat(page.people()).hasText(new String[] {"Marc"});
    }

    @Test
    void aSaveWhoseAnswerWasLostIsMadeOnce() {
        var page = CollaPage.open(BROWSERS, colla, "Roster");
        Runnable reconnect = page.loseAnswers("/people");
        page.press("Add a person");
        page.fill("Name", "Pau");
        page.press("Save");
        assertThat(page.find("#person-notice")).containsText("No answer came");

        reconnect.run();
        page.press("Save");
        assertThat(page.people()).hasText(new String[] {"Marc", "Ona", "Pau"});
        Assertions.assertThat(colla.version()).isEqualTo(2);
    }
}
