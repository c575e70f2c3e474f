package cat.placa.castellers;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** The page in a technical team's terms. */
record CollaPage(Page tab) {
    static String linkTo(CollaClient colla) {
        return "/#colla=" + colla.id() + "&token=" + colla.token();
    }

    Locator find(String selector) {
        return tab.locator(selector);
    }

    Locator place(String position, int floor, int column) {
        return find(".casteller[data-key='%s/%d/%d']".formatted(position, floor, column));
    }

    Locator people() {
        return find("#people strong");
    }

    Locator button(String name) {
        return named(AriaRole.BUTTON, name);
    }

    void press(String... buttons) {
        for (String name : buttons) {
            button(name).click();
        }
    }

    void openTab(String name) {
        named(AriaRole.TAB, name).click();
    }

    void fill(String label, String text) {
        tab.getByLabel(label)
                .filter(new Locator.FilterOptions().setVisible(true))
                .fill(text);
    }

    void chooseFile(String content) {
        find("#dropzone input")
                .setInputFiles(new FilePayload("colla.csv", "text/csv", content.getBytes(StandardCharsets.UTF_8)));
    }

    long printedSheets() {
        String pdf = new String(tab.pdf(new Page.PdfOptions().setFormat("A4")), StandardCharsets.ISO_8859_1);
        return Pattern.compile("/Type /Page\\b").matcher(pdf).results().count();
    }

    Locator named(AriaRole role, String name) {
        return tab.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }
}
