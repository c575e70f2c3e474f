package cat.placa.chess;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

/** The page in a player's terms. */
record ChessPage(Page tab) {
    Locator find(String selector) {
        return tab.locator(selector);
    }

    Locator square(String name) {
        return find("[data-square=" + name + "]");
    }

    Locator verdict() {
        return find("#verdict");
    }

    Locator fen() {
        return find("#pasted");
    }

    void press(String button) {
        named(AriaRole.BUTTON, button).click();
    }

    void openTab(String name) {
        named(AriaRole.TAB, name).click();
    }

    /** Waits until the piece may move, as a player does. */
    void move(String from, String to) {
        find(".movable[data-square=" + from + "]").click();
        square(to).click();
    }

    void paste(String text) {
        fen().fill(text);
        fen().press("Enter");
    }

    void type(String... keys) {
        for (String key : keys) {
            tab.keyboard().press(key);
        }
    }

    Locator named(AriaRole role, String name) {
        return tab.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
    }
}
