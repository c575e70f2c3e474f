package cat.placa.access.idempotency;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.access.sample.CounterClient;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A token that has been ended can still fetch the response that ended it, and can do nothing else. */
@QuarkusTest
class EndsTokenTest {
    private static final String KEY = "a-key-that-is-long-enough";

    private CounterClient former;
    private CounterClient owner;

    @BeforeEach
    void replaceTheToken() {
        former = CounterClient.create();
        former.add(1, KEY).statusCode(200);
        owner = new CounterClient(
                former.id(), former.request(KEY).post("/token").path("token"));
    }

    @AfterEach
    void nothingWasWrittenSince() {
        assertThat(owner.total()).isEqualTo(1);
    }

    @Test
    void aRepeatGetsTheFirstResponse() {
        former.request(KEY).post("/token").then().statusCode(200).body("token", equalTo(owner.token()));
    }

    @Test
    void anythingButARepeatIsRefused() {
        former.request().post("/token").then().spec(problem(401, "wrong-token"));
        former.request("another-" + KEY).post("/token").then().spec(problem(401, "wrong-token"));
        former.request(KEY).delete().then().spec(problem(401, "wrong-token"));
        new CounterClient(former.id(), "another")
                .request(KEY)
                .post("/token")
                .then()
                .spec(problem(401, "wrong-token"));
    }

    @Test
    void aResponseThatHasExpiredButIsStillStoredOpensNothing() {
        Sql.run("update stored_answer set expires_at = now() - interval '1 second'");

        former.request(KEY).post("/token").then().spec(problem(401, "wrong-token"));
    }

    @Test
    void aRouteWithoutTheMarkReplaysNothing() {
        former.add(1, KEY).spec(problem(401, "wrong-token"));
    }

    @Test
    void aDeletionIsReplayedAfterItsSubjectIsGone() {
        CounterClient gone = CounterClient.create();
        gone.request("key").delete().then().statusCode(204);

        gone.request("key").delete().then().statusCode(204);
        gone.request().delete().then().spec(problem(401, "wrong-token"));
    }
}
