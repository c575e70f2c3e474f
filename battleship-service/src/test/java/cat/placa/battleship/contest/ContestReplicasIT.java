package cat.placa.battleship.contest;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.ServiceInfrastructure;
import cat.placa.devkit.testing.Sql;
import cat.placa.devkit.testing.TestServers;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A contest across two replicas, the second of which has its advice off and keeps contests for a century. */
@QuarkusIntegrationTest
@NeedsPosixShell
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ContestReplicasIT {
    private static LocalService replica;

    @BeforeAll
    static void startReplica() {
        Map<String, String> settings = new HashMap<>(
                TestServers.database(ServiceInfrastructure.DATABASE).settings());
        settings.put("battleship.contest.advice-enabled", "false");
        settings.put("battleship.contest.retention", "36500d");
        settings.put("battleship.clean-up-interval", "1s");
        replica = TestServers.replica(settings);
    }

    @AfterAll
    static void stopReplica() {
        replica.close();
    }

    @Test
    void anOperatorCanTurnAdviceOff() {
        given().port(replica.port())
                .body("{\"shots\": []}")
                .post("/api/v1/advice")
                .then()
                .spec(problem(403, "advice-off"));
        given().port(replica.port()).post("/api/v1/boards").then().statusCode(201);
    }

    @Test
    void aStartOnOneReplicaWakesATurnOnTheOtherAndADeadlineEndsBothStreams() {
        ContestClient teacher = ContestClient.organiser(2);
        ContestClient ada = teacher.join("Ada").through(replica.port());
        var waiting = ada.getLater("/turn?wait=30");
        List<Stream<String>> streams = List.of(teacher.follow(), ada.follow());

        teacher.does("/start");
        assertThat(waiting.orTimeout(20, TimeUnit.SECONDS).join().body())
                .singleElement()
                .asString()
                .contains("running");
        teacher.runOutOfTime();

        assertThat(streams.stream()
                        .map(tables -> tables.reduce((earlier, later) -> later).orElseThrow())
                        .distinct())
                .singleElement()
                .asString()
                .contains("finished");
    }

    @Test
    void noVolleyLandsAfterTheFinish() {
        for (int round = 0; round < 10; round++) {
            ContestClient teacher = ContestClient.organiser(1);
            ContestClient ada = teacher.join("Ada").through(replica.port());
            teacher.does("/start");
            String faults = "entries.find { !it.reference }.faults";

            List<Integer> seen = AtOnce.run(9, i -> {
                if (i > 0) {
                    return ada.shoot(List.of(1), 9, 9).extract().statusCode();
                }
                teacher.does("/finish");
                return teacher.get("/standings").extract().<Integer>path(faults);
            });

            assertThat(seen.subList(1, 9))
                    .isSubsetOf(200, 409)
                    .filteredOn(status -> status == 200)
                    .hasSize(seen.get(0));
            teacher.get("/standings").body(faults, equalTo(seen.get(0)));
        }
    }

    @Test
    void anOldContestIsDeleted() {
        ContestClient old = ContestClient.organiser(1);
        ContestClient recent = ContestClient.organiser(1);
        old.join("Ada");

        Sql.run("update contest set created_at = now() - interval '101 years' where id = ?::uuid", old.id());

        await().untilAsserted(() -> old.get("").spec(problem(404, "contest-not-found")));
        recent.get("").statusCode(200);
    }
}
