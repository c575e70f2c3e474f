package cat.placa.castellers;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.startsWith;

import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.stack.Ports;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The nginx block of the deployment guide, as it is written there, in front of a replica with CORS on. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "The proxy needs a second loopback address.")
@EnabledIf(value = "hasNginx", disabledReason = "These tests need nginx.")
class ProxyIT {
    private static final String OTHER_SITE = "https://other.example.org";
    private static final String MADE_UP = "203.0.113.9";

    private static Database database;
    private static LocalService service;
    private static String block;
    private static Nginx nginx;

    static boolean hasNginx() {
        return Nginx.find().isPresent() || Boolean.parseBoolean(System.getenv("CI"));
    }

    @BeforeAll
    static void start() throws IOException {
        database = TestServers.database("proxied");
        Map<String, String> settings = new HashMap<>(database.settings());
        settings.put("kafka.bootstrap.servers", Ports.LOOPBACK + ":" + Ports.anyFree());
        settings.put("quarkus.http.proxy.proxy-address-forwarding", "true");
        settings.put("quarkus.http.proxy.trusted-proxies", Nginx.ADDRESS);
        settings.put("quarkus.http.cors.enabled", "true");
        settings.put("quarkus.http.cors.origins", OTHER_SITE);
        service = TestServers.replica(settings);
        block = firstGroup("(?s)```nginx(.*?)```", Files.readString(Path.of("../docs/deployment.md")))
                .replaceFirst("http://[^;]+", service.address().toString());
        nginx = Nginx.start(block);
    }

    @AfterAll
    static void stop() {
        service.close();
        nginx.close();
    }

    @Test
    void corsLetsInTheOwnPageAndTheNamedSiteAndNoOther() {
        script(nginx.request().header("Origin", nginx.origin())).statusCode(200);
        script(nginx.request().headers("Origin", OTHER_SITE, "Sec-Fetch-Site", "cross-site"))
                .statusCode(200);
        script(nginx.request().headers("Origin", "https://localhost:1", "Sec-Fetch-Site", "same-site"))
                .statusCode(403);
    }

    @Test
    void theBrowsersWordLetsInTheOwnPageThroughAProxyThatHidesItsOrigin() throws IOException {
        try (Nginx bare = Nginx.start(block.replaceAll("proxy_set_header .*", ""))) {
            script(bare.request().header("Origin", bare.origin())).statusCode(403);
            script(bare.request().headers("Origin", bare.origin(), "Sec-Fetch-Site", "same-origin"))
                    .statusCode(200);
        }
    }

    @Test
    void anotherSiteReadsACompressedAnswersTagAndSendsItBack() {
        CollaClient colla = CollaClient.createAt(service.port());
        colla.add("Ona", "enxaneta");
        String people = "/api/v1/colles/%s/people".formatted(colla.id());
        Supplier<RequestSpecification> site =
                () -> nginx.request().headers("Origin", OTHER_SITE, "Authorization", "Bearer " + colla.token());

        String tag = site.get()
                .get(people)
                .then()
                .header("Access-Control-Expose-Headers", containsString("ETag"))
                .header("ETag", startsWith("W/"))
                .extract()
                .header("ETag");

        site.get()
                .header("If-Match", tag)
                .body("{\"name\": \"Iu\", \"positions\": [\"vents\"]}")
                .post(people)
                .then()
                .statusCode(200);
        site.get().header("If-Match", tag).delete(people + "/Ona").then().spec(problem(412, "stale-version"));
    }

    @Test
    void aClientDoesNotPickItsAddressWhetherTheProxyReplacesOrAppends() throws IOException {
        assertThat(countedAddress(nginx.request())).isEqualTo(Ports.LOOPBACK);
        try (Nginx appending = Nginx.start(block.replace("$remote_addr", "$proxy_add_x_forwarded_for"))) {
            assertThat(countedAddress(appending.request())).isEqualTo(Ports.LOOPBACK);
        }
    }

    @Test
    void aClientThatGoesRoundTheProxyIsNotBelieved() {
        assertThat(countedAddress(given().port(service.port()).header("X-Forwarded-Trusted-Proxy", "true")))
                .isEqualTo(Ports.LOOPBACK);
    }

    @Test
    void anIpv6ClientCountsAsItsNetwork() throws IOException {
        try (Nginx fromIpv6 = Nginx.start(block.replace("$remote_addr", "2001:db8:1:2::7"))) {
            assertThat(countedAddress(fromIpv6.request())).isEqualTo("2001:db8:1:2::/64");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"castellers.max-wait-seconds", "castellers.answer-patience", "castellers.heartbeat-interval"})
    void theProxyOutwaitsTheService(String silence) throws IOException {
        String defaults = Files.readString(Path.of("src/main/resources/application.properties"));

        assertThat(Integer.parseInt(firstGroup("proxy_read_timeout (\\d+)s;", block)))
                .isGreaterThan(Integer.parseInt(firstGroup(silence + "=(\\d+)s?\n", defaults)));
    }

    @Test
    void metricsStayBehindTheProxy() {
        nginx.request().get("/q/metrics").then().statusCode(403);
        nginx.request().get("/q/health/ready").then().statusCode(200);
    }

    /** Whom the rate limit counts, for a request that claims to come from elsewhere. */
    private static String countedAddress(RequestSpecification request) {
        Sql.run(database, "delete from rate_window");
        request.header("X-Forwarded-For", MADE_UP)
                .body("{\"name\": \"Colla\"}")
                .post("/api/v1/colles")
                .then()
                .statusCode(201);
        return Sql.run(database, "select split_part(id, ' ', 2) from rate_window")
                .get(0);
    }

    /** A browser sends its origin even for the page's own modules. */
    private static ValidatableResponse script(RequestSpecification request) {
        return request.get("/common/api.js").then();
    }

    private static String firstGroup(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }
}
