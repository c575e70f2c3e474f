package cat.placa.devkit.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.devkit.testing.WebDriver.Command;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ThrowingRunnable;

/**
 * A page in one of the other {@link Engine}s. Each step waits until it can be taken. Closing it ends the browser, and
 * fails the test if a script has thrown, a file is missing or the Content-Security-Policy was broken.
 */
public final class Tab implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final String ELEMENT_KEY = "element-6066-11e4-a52e-4f735466cecf";
    private static final String FIND = """
            const [selector, text] = arguments;
            const found = [...document.querySelectorAll(selector)].find((element) =>
              (element.closest("select") ?? element).getClientRects().length && !element.disabled &&
                `${element.getAttribute("aria-label") ?? ""} ${element.textContent}`.replace(/\\s+/g, " ").includes(text));
            found?.scrollIntoView({ block: "center", behavior: "instant" });
            return found ?? document.body.innerText;""";

    /** A click is aimed at a point, and the page may move meanwhile. Scripts share nothing but the document. */
    private static final String STOP_A_STRAY_CLICK = """
            const aim = arguments[0].closest("select") ?? arguments[0];
            const { dataset } = document.documentElement;
            const attempt = (dataset.click = String(Math.random()));
            const onNext = (type, listener) =>
              addEventListener(type, (event) => dataset.click?.startsWith(attempt) && listener(event), { capture: true, once: true });
            onNext("mouseup", () => (dataset.click += " missed"));
            onNext("click", (event) => {
              if (aim.contains(event.target)) return delete dataset.click;
              event.preventDefault();
              event.stopImmediatePropagation();
            });""";

    private final WebDriver driver;
    private final BrowserProcess process;
    private final WatchingProxy proxy;

    Tab(WebDriver driver, BrowserProcess process, WatchingProxy proxy) {
        this.driver = driver;
        this.process = process;
        this.proxy = proxy;
    }

    /** Opens a path of the service under test. */
    public void open(String path) throws IOException, InterruptedException {
        driver.send(Command.NAVIGATE, Map.of("url", proxy.url(path)));
    }

    public void click(String selector) {
        click(selector, "");
    }

    public void press(String button) {
        click("button", button);
    }

    public void click(String selector, String text) {
        retry(() -> {
            String element = find(selector, text);
            execute(STOP_A_STRAY_CLICK, Map.of(ELEMENT_KEY, element));
            driver.send(Command.CLICK, Map.of("id", element));
            assertThat(execute("return document.documentElement.dataset.click;").asText())
                    .doesNotEndWith("missed");
        });
    }

    public void fill(String selector, String text) {
        retry(() -> {
            String field = find(selector, "");
            driver.send(Command.CLEAR, Map.of("id", field));
            driver.send(Command.TYPE, Map.of("id", field, "text", text));
            // Clearing makes no input event, so a redraw may have put the old text back.
            assertThat(execute("return arguments[0].value;", Map.of(ELEMENT_KEY, field))
                            .asText())
                    .isEqualTo(text);
        });
    }

    public void chooseFile(String selector, Path file) {
        retry(() -> driver.send(Command.TYPE, Map.of("id", find(selector, ""), "text", file.toString())));
    }

    public void assertShows(String selector, String text) {
        retry(() -> find(selector, text));
    }

    /** Such as a colour that the engine could not work out, which breaks no script. */
    public String styleOf(String selector, String property) throws IOException, InterruptedException {
        String script = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]];";
        return execute(script, selector, property).asText();
    }

    @Override
    public void close() throws IOException {
        List<String> errors = proxy.errors();
        try (proxy) {
            process.close();
        }
        assertThat(errors).as("errors in the browser").isEmpty();
    }

    /** The first element that is drawn, enabled and holds the text or has it in its label. */
    private String find(String selector, String text) throws IOException, InterruptedException {
        JsonNode found = execute(FIND, selector, text);
        if (!found.has(ELEMENT_KEY)) {
            throw new AssertionError("No %s with \"%s\" on a page that says:%n%s".formatted(selector, text, found));
        }
        return found.get(ELEMENT_KEY).asText();
    }

    private JsonNode execute(String script, Object... arguments) throws IOException, InterruptedException {
        return driver.send(Command.EXECUTE, Map.of("script", script, "args", List.of(arguments)));
    }

    /** A redraw may replace or cover an element between one command and the next. */
    private static void retry(ThrowingRunnable step) {
        await().atMost(TIMEOUT).pollInSameThread().untilAsserted(() -> {
            try {
                step.run();
            } catch (WebDriver.Refusal refusal) {
                throw new AssertionError(refusal.getMessage(), refusal);
            }
        });
    }
}
