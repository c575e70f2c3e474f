package cat.placa.battleship.contest;

import static cat.placa.battleship.Metrics.awaitOpenStreams;
import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.notNullValue;

import cat.placa.access.live.SharedReads;
import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What a contest's costly requests hold, and what they share. */
@QuarkusTest
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ContestLoadTest {
    @Inject
    Attempts attempts;

    @Inject
    SharedReads reads;

    @Test
    void aDrawThatIsGivenUpStillCounts() {
        Sql.run("delete from rate_window");

        ContestClient.create(Map.of("name", "A", "fleets", 1000, "rules", Map.of("fleet", Collections.nCopies(20, 4))))
                .spec(problem(400, "too-dense", "1000 fleets"));

        assertThat(Sql.run("select requests from rate_window")).containsExactly("1");
    }

    @Test
    void aRepeatedPracticeIsNotCountedAndOutlivesTheStart() {
        ContestClient teacher = ContestClient.organiser(2);
        ContestClient ada = teacher.join("Ada");
        Supplier<String> practice = () -> ada.request()
                .header("Idempotency-Key", "key")
                .post("/practice")
                .then()
                .statusCode(200)
                .extract()
                .asString();
        List<String> answers = AtOnce.run(5, sender -> practice.get());
        String first = answers.get(0);
        assertThat(answers).containsOnly(first);

        assertThat(Stream.generate(practice).limit(6)).containsOnly(first);
        teacher.does("/start");
        assertThat(practice.get()).isEqualTo(first);
    }

    /** The framework would send an answer of this size in chunks, from a thread that waits for the reader. */
    @Test
    void aLargeTurnAndReplayAreSpooled() {
        ContestClient teacher = ContestClient.organiser(1000);
        ContestClient ada = teacher.join("Ada");
        ada.does("/practice");
        ada.get("/turn").header("Content-Length", notNullValue()).body("boards", hasSize(1000));
        teacher.does("/start");
        teacher.does("/finish");

        ada.get("/entries/" + ada.entry() + "/boards")
                .header("Content-Length", notNullValue())
                .body("boards", hasSize(1000));
        Sql.run("delete from contest where id = ?::uuid", teacher.id());
    }

    @Test
    void aWaitLooksAtItsEntryWithoutALock() throws SQLException {
        ContestClient ada = ContestClient.organiser(1).join("Ada");

        try (Connection unused = Sql.holding("select from contest_entry where id = ?::uuid for update", ada.entry())) {
            assertThat(attempts.hasNothingToDo(UUID.fromString(ada.id()), UUID.fromString(ada.entry())))
                    .isTrue();
        }
    }

    @Test
    void aWaitIsRefusedOnceItsEntryIsRemoved() {
        ContestClient teacher = ContestClient.organiser(1);
        ContestClient ada = teacher.join("Ada");
        awaitOpenStreams(0);
        var waiting = ada.getLater("/turn?wait=30");
        awaitOpenStreams(1);

        teacher.remove(ada).statusCode(204);

        assertThat(waiting.join().statusCode()).isEqualTo(401);
    }

    @Test
    void feedsShareAReadUntilTheNextNotification() {
        UUID subject = UUID.randomUUID();
        AtomicInteger count = new AtomicInteger();
        Supplier<Integer> read = () -> reads.of(subject, Integer.class, count::incrementAndGet);
        // A heartbeat may fall between two of them.
        int before = Stream.generate(read).limit(100).reduce(0, Math::max);
        assertThat(before).isLessThanOrEqualTo(2);

        Sql.run("select pg_notify('game_events', ?)", subject.toString());

        await().until(() -> read.get() > before);
    }

    @Test
    void anEntrysStreamShowsOnlyItselfBesideAWatchersAndEndsWithItsRemoval() {
        ContestClient teacher = ContestClient.organiser(1);
        ContestClient ada = teacher.join("Ada");
        teacher.join("Bel");
        try (Stream<String> whole = teacher.watcher().follow()) {
            Iterator<String> own = ada.follow().iterator();
            assertThat(own.next()).contains("open").doesNotContain("Bel");

            teacher.does("/start");

            assertThat(whole.filter(table -> table.contains("running"))
                            .findFirst()
                            .orElseThrow())
                    .contains("Ada", "Bel", "\"rank\":1");
            assertThat(own.next()).contains("running", "Ada").doesNotContain("Bel", "\"rank\":1");
            teacher.remove(ada).statusCode(204);
            assertThat(own).isExhausted();
        }
    }
}
