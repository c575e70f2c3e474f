package cat.placa.castellers;

import cat.placa.devkit.testing.Browsers;
import cat.placa.devkit.testing.Visitor;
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

    /** Opens one of the tabs on a phone of its own. */
    static CollaPage open(Browsers browsers, CollaClient colla, String tab) {
        var page = new CollaPage(browsers.open(linkTo(colla) + "&read=" + colla.readToken(), Visitor.PHONE));
        page.openTab(tab);
        return page;
    }

    /** The service gets each POST to the route, and the page never hears back, until the result is run. */
    Runnable loseAnswers(String route) {
        Pattern address = Pattern.compile(route + "(\\?|$)");
        tab.route(address, call -> {
            if (call.request().method().equals("POST")) {
                call.fetch();
                call.abort();
            } else {
                call.resume();
            }
        });
        return () -> tab.unroute(address);
    }

    Locator field(String label) {
        return tab.getByLabel(label).filter(new Locator.FilterOptions().setVisible(true));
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
        field(label).fill(text);
    }

    void chooseFile(String content) {
        chooseFile(content.getBytes(StandardCharsets.UTF_8));
    }

    void chooseFile(byte[] content) {
        find("#dropzone input").setInputFiles(new FilePayload("colla.csv", "text/csv", content));
    }

    /** They open by themselves for a file that cannot be applied. */
    void openCorrections() {
        find("#corrections summary").waitFor();
        if (!find("#overrides").isVisible()) {
            find("#corrections summary").click();
        }
    }

    long printedSheets() {
        String pdf = new String(tab.pdf(new Page.PdfOptions().setFormat("A4")), StandardCharsets.ISO_8859_1);
        return Pattern.compile("/Type /Page\\b").matcher(pdf).results().count();
    }

    Locator named(AriaRole role, String name) {
        return tab.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }
}
