package cat.placa.devkit.testing;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The conventions that all three services keep. Each runs these tests, in test mode and against its package. */
public abstract class ApiConventions {

    /** A route that takes a JSON object by POST and needs no token. */
    protected abstract String jsonRoute();

    /** The documented default. */
    protected abstract int maxJsonBytes();

    /** The paths whose addresses get shared, which alone ignore an unknown query parameter. */
    protected Set<String> sharedPaths() {
        return Set.of();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "{\"a\" 1}", "not json", "{} {}", "\u0000\u0000\u0000\u0001\u007f\u007f\u007f\u007f"})
    void brokenJsonIsRefused(String body) {
        post(body).statusCode(400).contentType("application/problem+json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "3", "\"text\"", "null"})
    void theBodyMustBeAnObject(String body) {
        post(body).spec(ProblemResponses.problem(400, "invalid-json", "object"));
    }

    @Test
    void deepNestingIsRefused() {
        post("[".repeat(5000)).spec(ProblemResponses.problem(400, "invalid-json"));
    }

    @Test
    void anUnknownFieldIsNamed() {
        post("{\"dim\": 10}").spec(ProblemResponses.problem(400, "unknown-field", "'dim'"));
    }

    /** The requests have no token and no body, so the refusal comes before either is looked at. */
    @Test
    void everyRouteNamesAnUnknownParameterAndListsThoseOfTheDocument() throws IOException {
        assertThat(DocumentedRoute.all())
                .filteredOn(route -> !sharedPaths().contains(route.path()))
                .isNotEmpty()
                .allSatisfy(route -> {
                    String known = route.query().isEmpty()
                            ? "takes none."
                            : "are: " + String.join(", ", route.query().keySet()) + ".";
                    route.send("noSuchThing=true")
                            .spec(ProblemResponses.problem(400, "unknown-parameter", "'noSuchThing'", known));
                });
    }

    @Test
    void noParameterIsTakenWithTwoValuesOrNoneOrInAnotherCase() throws IOException {
        assertThat(DocumentedRoute.all())
                .allSatisfy(route -> route.query().forEach((name, parameter) -> {
                    if (!parameter.at("/schema/type").toString().contains("array")) {
                        route.send(name + "=1&" + name + "=2")
                                .spec(ProblemResponses.problem(400, "invalid-parameter", "'" + name + "' is both"));
                    }
                    String empty = route.send(name + "=").extract().asString();
                    assertThat(empty.contains("'" + name + "' has no value"))
                            .as("An empty '%s' is refused: %s", name, empty)
                            .isNotEqualTo(parameter.path("allowEmptyValue").asBoolean());
                    if (!sharedPaths().contains(route.path())) {
                        route.send(name.toUpperCase(Locale.ROOT) + "=1")
                                .spec(ProblemResponses.problem(400, "unknown-parameter"));
                    }
                }));
    }

    @Test
    void jsonIsReadUnderCurlsDefaultContentType() {
        given().contentType(ContentType.URLENC)
                .body("{\"dim\": 10}")
                .post(jsonRoute())
                .then()
                .spec(ProblemResponses.problem(400, "unknown-field"));
    }

    @Test
    void aBodyAtTheLimitIsReadAndOneByteMoreIsNotWithOrWithoutALength() {
        String atLimit = " ".repeat(maxJsonBytes() - 10) + "{\"dim\": 1}";
        post(atLimit).spec(ProblemResponses.problem(400, "unknown-field"));
        post(atLimit + " ").spec(ProblemResponses.problem(413, "too-large", "bytes"));
        given().contentType(ContentType.JSON)
                .body(new ByteArrayInputStream(atLimit.repeat(3).getBytes(StandardCharsets.US_ASCII)))
                .post(jsonRoute())
                .then()
                .spec(ProblemResponses.problem(413, "too-large", "bytes"));
    }

    @Test
    void aDeclaredLengthOverTheLimitIsRefusedBeforeTheBodyIsSent() throws IOException {
        try (Socket client = RawHttp.begin(
                RestAssured.port, "POST " + jsonRoute(), new byte[0], "Content-Length: " + (maxJsonBytes() + 1))) {
            assertThat(new String(client.getInputStream().readNBytes(12), StandardCharsets.US_ASCII))
                    .isEqualTo("HTTP/1.1 413");
        }
    }

    /** There are more of them than worker threads. They are still waiting when the others have been served. */
    @Test
    void stalledBodiesHoldUpNobodyAndAreCutOff() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 210; i++) {
                stalled.add(RawHttp.begin(
                        RestAssured.port, "POST " + jsonRoute(), new byte[] {'{'}, "Content-Length: 100"));
            }
            given().get("/q/health/ready").then().statusCode(200);
            post("{\"dim\": 10}").statusCode(400);
            assertThat(stalled.get(0).getInputStream().available()).isZero();

            for (Socket client : stalled) {
                assertThat(new String(client.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                        .startsWith("HTTP/1.1 408")
                        .contains("request-timeout");
            }
        } finally {
            for (Socket client : stalled) {
                client.close();
            }
        }
    }

    @Test
    void aWrongMethodIsToldTheRightOnesOnEveryPath() {
        Map<String, Map<String, Object>> paths =
                given().get("/q/openapi?format=json").path("paths");

        assertThat(paths).isNotEmpty().allSatisfy((path, operations) -> {
            String allowed = given().request("TRACE", path.replaceAll("\\{\\w+}", "1"))
                    .then()
                    .spec(ProblemResponses.problem(405, "method-not-allowed"))
                    .extract()
                    .header("Allow");
            assertThat(allowed.toLowerCase(Locale.ROOT).split(", "))
                    .filteredOn(method -> !method.matches("head|options"))
                    .containsExactlyInAnyOrderElementsOf(operations.keySet());
        });
    }

    @Test
    void anUnknownRouteOrMethodIsAProblem() {
        given().get("/api/v1/nothing").then().spec(ProblemResponses.problem(404, "not-found", "path and method"));
        given().patch(jsonRoute()).then().spec(ProblemResponses.problem(405, "method-not-allowed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/%zz", "/api/v1/nothing?x=%", "/api/v1/a|b{c}", "/q/health/live/x/%2E%2E"})
    void aMalformedAddressIsAProblem(String address) throws IOException {
        assertThat(RawHttp.send("GET " + address))
                .startsWith("HTTP/1.1 4")
                .contains("application/problem+json", "\"code\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Type: nonsense",
                "Content-Type: a/b; charset=\"",
                "Accept: ;;;",
                "Accept: */*;q=x",
                "Accept: image/png"
            })
    void aMalformedHeaderIsNoServerError(String header) throws IOException {
        assertThat(RawHttp.send("POST " + jsonRoute(), header, "Content-Length: 0"))
                .matches("(?s)HTTP/1.1 (2.*|4.*application/problem\\+json.*)");
    }

    @Test
    void aRequestLineOrHeadersTooLongToParseGetABareStatus() throws IOException {
        assertThat(RawHttp.send("GET /" + "x".repeat(5000))).matches("(?s)HTTP/1.. 414 .*");
        assertThat(RawHttp.send("GET /", "Cookie: " + "x".repeat(21 << 10))).matches("(?s)HTTP/1.. 431 .*");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/q/health/live", "/q/health/ready", "/q/metrics", "/q/openapi", "/q/swagger-ui/"})
    void operationsRoutesAreServed(String route) {
        given().get(route).then().statusCode(200);
    }

    @Test
    void theCommittedOpenApiDocumentIsTheServedOne() throws IOException {
        Path served = Files.write(
                Path.of("target", "openapi.yaml"), given().get("/q/openapi").asByteArray());

        // As trees, because the order of the document's parts varies from build to build.
        YAMLMapper yaml = new YAMLMapper();
        assertThat(yaml.readTree(served.toFile())
                        .equals(yaml.readTree(Path.of("openapi.yaml").toFile())))
                .as(
                        "The served document is openapi.yaml. If the change is meant, and breaks no client, copy target/openapi.yaml over it")
                .isTrue();
    }

    @Test
    void repliesAreCheckedAgainstTheOpenApiDocument() {
        assertThat(ContractFilter.isInstalled()).isTrue();
    }

    @Test
    void thePageHasAStrictContentSecurityPolicy() {
        given().get("/").then().statusCode(200).header("Content-Security-Policy", containsString("default-src 'self'"));
    }

    @Test
    void corsIsOff() {
        given().header("Origin", "https://example.org")
                .get("/q/health/live")
                .then()
                .header("Access-Control-Allow-Origin", nullValue());
    }

    private ValidatableResponse post(String body) {
        return given().contentType(ContentType.JSON)
                .body(body)
                .post(jsonRoute())
                .then();
    }
}
