package cat.placa.access.idempotency;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.access.sample.CounterClient;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class IdempotencyTest {
    @Inject
    StoredResponses responses;

    private CounterClient counter;

    @BeforeEach
    void createCounter() {
        Sql.run("delete from stored_answer");
        counter = CounterClient.create();
    }

    @Test
    void repeatsAtOnceGetOneResponseAndCountOnce() {
        List<String> bodies = AtOnce.run(
                10, i -> counter.add(1, "key").statusCode(200).extract().asString());

        assertThat(Set.copyOf(bodies)).hasSize(1);
        assertThat(counter.total()).isEqualTo(1);
    }

    @Test
    void aRepeatMustBringTheSameBodyWhateverTheOtherArgumentsAre() {
        counter.add(1, "key");

        counter.add(1, "key").statusCode(200);
        counter.add(2, "key").spec(problem(422, "idempotency-key-reused"));
        assertThat(counter.total()).isEqualTo(1);
    }

    @Test
    void aKeyBelongsToOneTokenAndRoute() {
        counter.add(1, "key");

        CounterClient.create().add(2, "key").statusCode(200);
        new CounterClient(counter.id(), "another").add(1, "key").statusCode(401);
        CounterClient successor =
                new CounterClient(counter.id(), counter.request().post("/token").path("token"));
        successor.add(1, "key").body("total", equalTo(2));
        successor.request("key").delete().then().statusCode(204);
    }

    @Test
    void aCredentialFromTheBodyStandsInForTheBearerToken() {
        visit(given(), "first").body("total", equalTo(1));
        visit(given(), "second").body("total", equalTo(2));

        visit(given(), "first").body("total", equalTo(1));
        visit(given().header("Authorization", "Bearer first"), "second").body("total", equalTo(2));
        assertThat(counter.total()).isEqualTo(2);
    }

    @Test
    void aRefusalLeavesTheKeyFree() {
        counter.add(-1, "key").statusCode(400);

        counter.add(1, "key").statusCode(200);
    }

    @Test
    void aKeyIsKeptForTheRetentionAndThenDeleted() {
        counter.add(1, "old");
        Sql.run("update stored_answer set expires_at = now() - interval '1 second'");
        counter.add(1, "new");

        responses.deleteExpired();

        assertThat(Sql.run("select round(extract(epoch from expires_at - now()) / 3600) from stored_answer"))
                .containsExactly("2");
    }

    @Test
    void anExpiredKeyStartsAfresh() {
        counter.add(1, "key");
        Sql.run("update stored_answer set expires_at = now() - interval '1 second'");

        counter.add(2, "key").body("total", equalTo(3));
        counter.add(2, "key").body("total", equalTo(3));
    }

    @Test
    void aKeyHasAtMost255Characters() {
        counter.add(1, "k".repeat(255)).statusCode(200);
        counter.add(1, "k".repeat(256)).spec(problem(400, "invalid-idempotency-key"));
    }

    @Test
    void aResponseWithATokenNeedsALongKeyAndIsNotStoredInClear() {
        counter.request("k".repeat(15)).post("/token").then().spec(problem(400, "invalid-idempotency-key", "16"));
        String token = counter.request("k".repeat(16))
                .post("/token")
                .then()
                .statusCode(200)
                .extract()
                .path("token");

        assertThat(Sql.run("select id from stored_answer")).hasSize(1);
        assertThat(Sql.everything()).contains(counter.id()).doesNotContain(counter.token(), token);
    }

    private ValidatableResponse visit(RequestSpecification request, String ticket) {
        return request.header("Idempotency-Key", "key")
                .body("{\"ticket\": \"%s\"}".formatted(ticket))
                .post(counter.path() + "/visits")
                .then();
    }
}
