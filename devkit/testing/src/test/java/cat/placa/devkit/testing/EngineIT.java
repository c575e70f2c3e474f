package cat.placa.devkit.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EngineIT {
    private static final String PAGE = "<!doctype html><script type=module src=script.js></script><body>";
    private static final String FAULTS = """
            const seen = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
            const missing = Object.assign(document.createElement("script"), { src: "missing" });
            Promise.all([seen(missing, "error"), seen(window, "unhandledrejection"), seen(window, "securitypolicyviolation")])
              .then(() => document.body.append("Done"));
            document.body.append(missing);
            document.body.setAttribute("style", "color: red");
            Promise.reject(new Error("rejected"));
            throw new Error("thrown");""";
    private static final String RESTLESS = """
            document.body.innerHTML = "<input value=old><div><button>Send</button></div><p>Sent: ";
            const [field, send, sent] = document.querySelectorAll("input, button, p");
            field.addEventListener("keydown", () => (field.value = "old"), { once: true });
            send.addEventListener("mousedown", () => document.body.prepend(send.parentNode), { once: true });
            send.addEventListener("click", () => sent.append(`[${field.value}]`));
            document.body.addEventListener("click", ({ target }) => sent.append(target === send ? "." : "stray"));""";

    @ParameterizedTest
    @EnumSource
    void everyKindOfFaultInAPageFailsItsTest(Engine engine, @TempDir Path home) throws Exception {
        HttpServer server = serve(FAULTS);
        try {
            Tab tab = engine.start(home, server.getAddress().getPort());
            assertThatThrownBy(() -> {
                        try (tab) {
                            tab.open("/page");
                            tab.assertShows("body", "Done");
                        }
                    })
                    .hasMessageContainingAll("thrown", "rejected", "/missing", "Breaks style-src");
        } finally {
            server.stop(0);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aStepIsTakenOnceAlthoughThePageChangesUnderIt(Engine engine, @TempDir Path home) throws Exception {
        HttpServer server = serve(RESTLESS);
        try (Tab tab = engine.start(home, server.getAddress().getPort())) {
            tab.open("/page");
            tab.fill("input", "new");
            tab.press("Send");
            tab.assertShows("p", "Sent: [new].");
        } finally {
            server.stop(0);
        }
    }

    private static HttpServer serve(String script) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/page", exchange -> answer(exchange, "text/html", PAGE));
        server.createContext("/script.js", exchange -> answer(exchange, "text/javascript", script));
        server.start();
        return server;
    }

    private static void answer(HttpExchange exchange, String type, String body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.getResponseHeaders().set("Content-Security-Policy", "default-src 'self'");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
        }
    }
}
