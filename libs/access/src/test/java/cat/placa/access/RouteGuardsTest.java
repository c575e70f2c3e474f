package cat.placa.access;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.hamcrest.Matchers.hasKey;
import static org.hamcrest.Matchers.not;

import cat.placa.access.sample.CounterClient;
import cat.placa.access.sample.Owner;
import cat.placa.access.token.Public;
import cat.placa.devkit.testing.RawHttp;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.ws.rs.container.ResourceInfo;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.Socket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class RouteGuardsTest {
    private CounterClient owner;

    interface Routes {
        void undeclared();

        @Public
        @Owner
        void declaredTwice();
    }

    private record Route(Method getResourceMethod, Class<?> getResourceClass) implements ResourceInfo {}

    @BeforeEach
    void createCounter() {
        owner = CounterClient.create();
    }

    /** The framework configures every route as it starts. */
    @ParameterizedTest
    @ValueSource(strings = {"undeclared", "declaredTwice"})
    void aRouteThatDoesNotDeclareOnceWhoMayCallItStopsTheStart(String name) throws NoSuchMethodException {
        Route route = new Route(Routes.class.getMethod(name), Routes.class);

        assertThatIllegalStateException()
                .isThrownBy(() -> new RouteGuards().configure(route, null))
                .withMessageContaining(name);
    }

    @Test
    void aRefusedRequestNeverReachesItsRoute() {
        new CounterClient(owner.id(), CounterClient.create().token()).add(1).spec(problem(401, "wrong-token"));
        given().body("{\"amount\": 1}")
                .post(owner.path() + "/additions")
                .then()
                .spec(problem(401, "missing-token"))
                .header("WWW-Authenticate", "Bearer");

        assertThat(owner.total()).isZero();
    }

    @Test
    void aRefusalComesBeforeTheBodyIsParsed() {
        CounterClient stranger = new CounterClient(owner.id(), "another");

        stranger.request().body("{").post("/additions").then().spec(problem(401, "wrong-token"));
        owner.request().body("{").post("/additions").then().spec(problem(400, "invalid-json"));
    }

    @Test
    void headIsGuardedAsGetIs() throws IOException {
        try (Socket client = RawHttp.begin(RestAssured.port, "HEAD " + owner.path(), new byte[0])) {
            assertThat(client.getInputStream().readNBytes(12)).asString().isEqualTo("HTTP/1.1 401");
        }
    }

    @Test
    void aMalformedIdIsOneThatNothingHas() {
        new CounterClient("1-1-1-1-1", owner.token()).add(1).spec(problem(401, "wrong-token"));
    }

    @Test
    void theDocumentAsksForATokenOnGuardedRoutesAlone() {
        given().get("/q/openapi?format=json")
                .then()
                .body("paths.'/api/counters/{id}/additions'.post.security[0]", hasKey("token"))
                .body("paths.'/api/counters/{id}/visits'.post", not(hasKey("security")));
    }
}
