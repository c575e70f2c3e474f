package cat.placa.devkit.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.PlaywrightException;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import io.restassured.RestAssured;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Opens pages of the service under test, and fails a test during which one logs an error, throws, breaks its
 * Content-Security-Policy, or gets a reply outside the {@link Contract}. Register it in a static field with {@code @RegisterExtension}.
 */
public final class Browsers implements ExecutionCondition, BeforeEachCallback, AfterEachCallback {
    private static final double PATIENCE_MILLIS = 15_000;
    private static final String NO_BROWSER =
            "Browser tests need Chromium: put it on the PATH or set -D" + Chromium.SETTING + "=/path/to/chromium.";

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private @Nullable Chromium chromium;

    /** Opens a path, or a whole address, as a visitor who shares no cookies or storage with any other. */
    public Page open(String path, Visitor visitor) {
        BrowserContext context = Objects.requireNonNull(chromium, "Open pages inside a test.")
                .newContext(visitor.contextOptions().setBaseURL(RestAssured.baseURI + ":" + RestAssured.port));
        contexts.add(context);
        context.setDefaultTimeout(PATIENCE_MILLIS);
        context.onConsoleMessage(this::keepIfError);
        context.onWebError(error -> errors.add(error.error()));
        // A stream or an abandoned request never finishes, so the head of a reply is checked as it arrives.
        context.onResponse(response -> keepBreaches(response, null));
        context.onRequestFinished(this::checkBody);
        Page page = context.newPage();
        page.navigate(path);
        return page;
    }

    public Page open(String path) {
        return open(path, Visitor.DESKTOP);
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        if (Chromium.find().isPresent() || Boolean.parseBoolean(System.getenv("CI"))) {
            return ConditionEvaluationResult.enabled("Chromium is present or required.");
        }
        // Maven counts skipped tests but does not print why.
        System.err.println("Skipping " + context.getDisplayName() + ". " + NO_BROWSER);
        return ConditionEvaluationResult.disabled(NO_BROWSER);
    }

    /** One Chromium serves the whole run; JUnit closes it with the root store. */
    @Override
    public void beforeEach(ExtensionContext context) {
        chromium = context.getRoot()
                .getStore(ExtensionContext.Namespace.create(Browsers.class))
                .computeIfAbsent(Chromium.class, key -> launch(), Chromium.class);
        errors.clear();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        // Playwright throws if an answer arrives for a page that is being closed.
        contexts.forEach(visit -> visit.pages().forEach(page -> page.navigate("about:blank")));
        contexts.forEach(BrowserContext::close);
        contexts.clear();
        assertThat(errors).as("errors in the browser").isEmpty();
    }

    private static Chromium launch() {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        return new Chromium(Chromium.find().orElseThrow(() -> new IllegalStateException(NO_BROWSER)));
    }

    private void checkBody(Request request) {
        if (!request.url().contains("/api/")) {
            return;
        }
        try {
            Response response = Objects.requireNonNull(request.response());
            keepBreaches(response, response.text());
        } catch (PlaywrightException gone) {
            // Chromium drops a body when its page is left or closed.
        }
    }

    private void keepBreaches(Response response, @Nullable String body) {
        errors.addAll(Contract.ofService()
                .breaches(new Contract.Reply(
                        response.request().method(),
                        response.url(),
                        response.status(),
                        response.headers().get("content-type"),
                        body)));
    }

    /** Chromium logs policy violations as errors, and also every refused or lost request, which tests provoke. */
    private void keepIfError(ConsoleMessage message) {
        boolean failedRequest = message.text().startsWith("Failed to load resource");
        boolean missingFile =
                message.text().contains("status of 404") && !message.location().contains("/api/");
        if (message.type().equals("error") && (!failedRequest || missingFile)) {
            errors.add(message.text() + " at " + message.location());
        }
    }
}
