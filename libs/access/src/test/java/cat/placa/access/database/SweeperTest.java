package cat.placa.access.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.SQLException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SweeperTest {
    @Inject
    Sweeper sweeper;

    @BeforeEach
    void createBacklog() {
        Sql.run("create table backlog as select generate_series(1, 25) as id");
    }

    @AfterEach
    void dropBacklog() {
        Sql.run("drop table backlog");
    }

    @Test
    void aBacklogIsDeletedInBatchesThatEachCommit() {
        assertThatThrownBy(() -> sweeper.delete("backlog", 10, "1 / (15 - id) >= 0"))
                .isInstanceOf(PersistenceException.class);
        assertThat(Sql.run("select id from backlog")).hasSize(15);

        sweeper.delete("backlog", 4, "id < ?1", 25);
        assertThat(Sql.run("select id from backlog")).containsExactly("25");
    }

    @Test
    void aLockedRowIsLeftForTheNextRound() throws SQLException {
        try (Connection lock = Sql.holding("select from backlog where id = ?::integer for update", "7")) {
            sweeper.delete("backlog", 10, "true");
            lock.rollback();
        }

        assertThat(Sql.run("select id from backlog")).containsExactly("7");
    }
}
