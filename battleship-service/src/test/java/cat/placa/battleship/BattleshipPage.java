package cat.placa.battleship;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;

/** The page in a player's terms. */
record BattleshipPage(Page tab) {
    Locator find(String selector) {
        return tab.locator(selector);
    }

    Locator headline() {
        return find("#headline");
    }

    Locator cell(String board, String name) {
        return find("#%s [data-cell='%s']".formatted(board, name));
    }

    /** The names of the cells of the player's own board that are in a state. */
    List<String> ownCells(String state) {
        find("#yours").waitFor();
        Object names = find("#yours [data-state=" + state + "]").evaluateAll("cells => cells.map(c => c.dataset.cell)");
        return ((List<?>) names).stream().map(String::valueOf).toList();
    }

    /** Waits for the turn, as a player does. */
    Locator target(String name) {
        return cell("theirs-sea.armed", name);
    }

    void shoot(String name) {
        target(name).click();
    }

    void press(String button) {
        named(AriaRole.BUTTON, button).click();
    }

    void choose(String option) {
        find("[type=radio][value=" + option + "]").check();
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
