package cat.placa.access.ratelimit;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.access.sample.CounterClient;
import cat.placa.devkit.testing.Sql;
import cat.placa.http.problem.Refusal;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RateLimitsTest {
    @Inject
    RateLimits limits;

    @BeforeEach
    @AfterEach
    void forgetTheCounts() {
        Sql.run("delete from rate_window");
    }

    @Test
    void anAddressIsRefusedPastItsLimitUntilTheMinuteEnds() {
        CounterClient.create();
        Sql.run("update rate_window set requests = 999");
        CounterClient.create();

        given().post("/api/counters")
                .then()
                .spec(problem(429, "rate-limited", "1000 counters"))
                .header("Retry-After", Matchers.matchesPattern("[1-6]?\\d"));

        Sql.run("update rate_window set ends_at = now()");
        CounterClient.create();
    }

    @Test
    void eachCallerAndKindCountsApart() {
        limits.count("visits", "ona", 1);
        limits.count("visits", "pau", 1);
        limits.count("letters", "ona", 1);

        assertThatThrownBy(() -> limits.count("visits", "ona", 1)).isInstanceOf(Refusal.class);
    }

    @Test
    void aLimitOfZeroIsNoLimit() {
        limits.count("visits", "ona", 0);

        assertThat(Sql.run("select id from rate_window")).isEmpty();
    }

    @Test
    void pastMinutesAreDeleted() {
        limits.count("visits", "ona", 1);
        Sql.run("update rate_window set ends_at = now() - interval '1 second'");
        limits.count("visits", "pau", 1);

        limits.deletePastMinutes();

        assertThat(Sql.run("select id from rate_window")).containsExactly("visits pau");
    }
}
