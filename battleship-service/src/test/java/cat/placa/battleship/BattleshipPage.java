package cat.placa.battleship;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.net.URI;
import java.util.List;
import java.util.function.Function;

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

    /** Fills in a field of the custom rules. */
    void setRule(String field, String value) {
        find("#custom").evaluate("details => details.open = true");
        named(AriaRole.TEXTBOX, field).fill(value);
    }

    /** The path and fragment of the invitation's link. */
    String invite() {
        find("#invitation").waitFor();
        return "/#" + URI.create(find("#invite-link").inputValue()).getRawFragment();
    }

    /** Invites a friend under the rules that the lobby shows, and both get ready. This player shoots first. */
    BattleshipPage startAgainst(Function<String, Page> friendsBrowser) {
        press("Invite a friend");
        press("Ready");
        var friend = new BattleshipPage(friendsBrowser.apply(invite()));
        friend.press("Accept");
        friend.press("Ready");
        friend.find("#yours").waitFor();
        return friend;
    }

    String gameId() {
        headline().waitFor();
        return URI.create(tab.url()).getFragment().substring("game=".length());
    }

    /** Where the ships stand in the fleet editor. */
    List<String> layout() {
        find("#harbour .ship").first().waitFor();
        return find("#harbour .ship").all().stream()
                .map(ship -> ship.getAttribute("aria-label"))
                .toList();
    }

    /** The service gets the request and acts on it, but the page never hears back. */
    void loseNextAnswer(String url, Runnable meanwhile) {
        tab.route(
                url,
                route -> {
                    route.fetch();
                    meanwhile.run();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));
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
