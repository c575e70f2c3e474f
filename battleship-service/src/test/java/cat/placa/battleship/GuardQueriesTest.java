package cat.placa.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.http.problem.Refusal;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class GuardQueriesTest {
    /** Each transaction of the service sets this limit, and notices a former primary as it does so. */
    private static final String IS_TRANSACTION = "select current_setting('lock_timeout') <> '0'";

    @Inject
    GuardQueries queries;

    @Test
    void aTokenIsAdmittedOutsideATransaction() {
        boolean inTransaction = queries.run(IS_TRANSACTION, List.of(), rows -> rows.next() && rows.getBoolean(1));

        assertThat(inTransaction).isFalse();
    }

    @Test
    void aTokenIsRefusedOnlyInsideOne() {
        assertThatThrownBy(() -> queries.run(IS_TRANSACTION, List.of(), rows -> {
                    throw Refusal.busy(rows.next() && rows.getBoolean(1) ? "inside" : "outside");
                }))
                .hasMessage("inside");
    }
}
