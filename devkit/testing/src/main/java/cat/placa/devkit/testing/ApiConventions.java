package cat.placa.devkit.testing;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each service must get right in its own routes, document and settings. It runs in test mode and against the package. */
public abstract class ApiConventions {

    /** A route that takes a JSON object by POST and needs no token. */
    protected abstract String jsonRoute();

    /** The documented default. */
    protected abstract int maxJsonBytes();

    /** The paths whose addresses get shared, which alone ignore an unknown query parameter. */
    protected Set<String> sharedPaths() {
        return Set.of();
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
    void theLimitOnJsonIsTheDocumentedOne() {
        String atLimit = " ".repeat(maxJsonBytes() - 10) + "{\"dim\": 1}";
        post(atLimit).spec(ProblemResponses.problem(400, "unknown-field"));
        post(atLimit + " ").spec(ProblemResponses.problem(413, "too-large", "bytes"));
    }

    @Test
    void everyWriteThatTakesNoFileRefusesABodyOverTheLimit() throws IOException {
        String tooLarge = " ".repeat(maxJsonBytes() + 1);

        assertThat(DocumentedRoute.all())
                .filteredOn(route -> !route.method().equals("get") && !route.takesFile())
                .isNotEmpty()
                .allSatisfy(route -> route.sendJson(tooLarge).spec(ProblemResponses.problem(413, "too-large")));
    }

    /** It takes a setting that the main method makes, and only a package runs that. */
    @Test
    void aMalformedAddressIsAProblem() throws IOException {
        assertThat(RawHttp.send("GET /api/v1/a|b{c}"))
                .startsWith("HTTP/1.1 400")
                .contains("malformed-request");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/q/health/live", "/q/health/ready", "/q/metrics", "/q/openapi", "/q/swagger-ui/"})
    void operationsRoutesAreServed(String route) {
        given().get(route).then().statusCode(200);
    }

    @Test
    void infoNamesTheReleaseAndNothingOfTheMachineOrTheCheckout() {
        Map<String, Map<String, String>> info = given().get("/q/info").path("$");

        assertThat(info).containsOnlyKeys("build");
        assertThat(info.get("build"))
                .containsOnlyKeys("enabled", "group", "artifact", "name", "version", "time", "quarkusVersion")
                .containsEntry("version", Pom.version());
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
