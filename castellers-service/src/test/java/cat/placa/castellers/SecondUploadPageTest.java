package cat.placa.castellers;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

@QuarkusTest
@NeedsKafka
class SecondUploadPageTest {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String STAYING = "Nom;Posicions;Núm. soci\nBru;baixos;1\nIu;segons;2\nRoc;pinya;3\n";
    private static final String ROSTER = STAYING + "Ona;dosos;4\nPau;vents;5\n";

    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create().with(ROSTER);
    }

    @Test
    void eachDoubtIsAnsweredBeforeTheUploadAndAnAnswerCanBeChanged() {
        var ona = MemberLink.of(colla, "Ona");
        var pau = MemberLink.of(colla, "Pau");
        var page = CollaPage.open(BROWSERS, colla, "Files");
        page.chooseFile(STAYING + "Mariona;dosos;4\nLaia;enxaneta;5\n");
        assertThat(page.find("#preview-notice")).containsText("Answer 2 questions first");
        assertThat(page.find("#questions button").first()).isInViewport();
        assertThat(page.find("#errors")).isEmpty();
        assertThat(page.find("#losses li"))
                .containsText(new String[] {"Ona would leave the roster, and lose a link", "Pau"});

        page.answer("Laia", "It is the same person");
        assertThat(page.find("#preview-notice")).containsText("Answer 1 question first");
        assertThat(page.button("Replace the roster")).isDisabled();
        page.answer("Mariona", "It is the same person");
        assertThat(page.find("#losses")).isHidden();
        page.answer("Laia", "It is someone new");
        assertThat(page.find("#losses")).hasText("Pau would leave the roster, and lose a link.");
        assertThat(page.find("#findings .difference")).containsText("Ona → Mariona");

        page.press("CA, Català");
        assertThat(page.find("#questions [aria-pressed=true]"))
                .hasText(new String[] {"És la mateixa persona", "És algú nou"});
        assertThat(page.find("#questions")).not().containsText("same person");
        page.press("Substitueix la llista");
        assertThat(page.find("#upload-notice")).containsText("S’ha aplicat");
        Assertions.assertThat(ona.opens()).contains("Mariona");
        Assertions.assertThat(pau.opens()).isEmpty();
    }

    @Test
    void aFileCutShortIsDiscardedOrMeant() {
        MemberLink.of(colla, "Ona");
        var page = CollaPage.open(BROWSERS, colla, "Files");
        page.chooseFile("Bru baixos");
        assertThat(page.button("Replace the roster")).isDisabled();
        page.press("No, discard the file");
        assertThat(page.find("#preview")).isHidden();
        Assertions.assertThat(colla.version()).isOne();

        page.chooseFile("Bru baixos");
        page.press("Yes, remove them", "Replace the roster");
        assertThat(page.find("#upload-notice")).containsText("Applied");
        Assertions.assertThat(colla.dictionary()).isEqualTo("{\"baixos\":[\"Bru\"]}");
    }

    @Test
    void editsByHandAreUndoneOnlyIfEachWasSeen() {
        colla.add("Laia", "enxaneta");
        var page = CollaPage.open(BROWSERS, colla, "Files");
        page.chooseFile(ROSTER);
        assertThat(page.find("#questions")).containsText("Laia");
        assertThat(page.button("Replace the roster")).isDisabled();
        page.press("Follow the file");
        assertThat(page.button("Replace the roster")).isEnabled();

        colla.add("Jana", "acotxador");
        page.press("Replace the roster");
        assertThat(page.find("#preview-notice")).containsText("changed on another device");
        assertThat(page.find("#questions")).containsText("Jana");
        assertThat(page.button("Replace the roster")).isDisabled();
        page.press("Keep the edits", "Replace the roster");
        assertThat(page.find("#upload-notice")).containsText("Applied");
        Assertions.assertThat(colla.dictionary()).contains("Laia", "Jana");
    }

    @Test
    void aQuestionThatArisesAfterThePreviewBringsTheFileBack() {
        var page = CollaPage.open(BROWSERS, colla, "Files");
        page.chooseFile(ROSTER.replace("Ona", "Mariona"));
        assertThat(page.button("Replace the roster")).isEnabled();
        var ona = MemberLink.of(colla, "Ona");

        page.press("Replace the roster");
        assertThat(page.find("#preview-notice")).containsText("something to ask");
        page.press("It is the same person", "Replace the roster");
        assertThat(page.find("#upload-notice")).containsText("Applied");
        Assertions.assertThat(ona.opens()).contains("Mariona");
    }

    @Test
    void whatWasPreviewedIsSentThoughTheFileIsSavedAgain(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("colla.csv"), ROSTER + "Laia;enxaneta;6\n");
        // Chromium tells a changed file by its time.
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
        var page = CollaPage.open(BROWSERS, colla, "Files");
        page.chooseFile(file);
        assertThat(page.find("#findings")).containsText("Added: 1");

        Files.writeString(file, ROSTER + "Jana;acotxador;7\nLaia;enxaneta;6\n");
        page.press("Replace the roster");
        assertThat(page.find("#upload-notice")).containsText("Applied");
        Assertions.assertThat(colla.dictionary()).contains("Laia").doesNotContain("Jana");
    }

    @Test
    void aRetryAfterALostConnectionNoticesAnotherEditor() {
        var page = CollaPage.open(BROWSERS, colla, "Files");
        Runnable reconnect = page.loseRequests("/uploads");
        page.chooseFile(STAYING);
        page.press("Replace the roster");
        assertThat(page.find("#preview-notice")).containsText("No answer came");

        colla.add("Laia", "enxaneta");
        reconnect.run();
        page.press("Replace the roster");
        assertThat(page.find("#preview-notice")).containsText("changed on another device");
        Assertions.assertThat(colla.dictionary()).contains("Laia", "Ona");
    }

    @Test
    void aRetryAfterALostAnswerIsNotTakenForAnotherEditor() {
        var page = CollaPage.open(BROWSERS, colla, "Files");
        Runnable reconnect = page.loseAnswers("/uploads");
        page.chooseFile(STAYING);
        page.press("Replace the roster");
        assertThat(page.find("#preview-notice")).containsText("No answer came");
        colla.outcome(colla.request().get("/uploads").path("[0].id"));

        reconnect.run();
        page.press("Replace the roster");
        assertThat(page.find("#upload-notice")).hasText("Applied. The roster is now version 2.");
    }
}
