package cat.placa.castellers.colla;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.castellers.CollaClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class ReplacedTokenTest {
    @Test
    void aWriteThatWaitedForTheLockIsRefusedIfItsTokenWasReplacedMeanwhile() throws SQLException {
        CollaClient colla = CollaClient.create();
        CompletableFuture<Integer> deletion;
        try (Connection replacement =
                Sql.holding("update colla set token_hash = 'other' where id = ?::uuid", colla.id())) {
            deletion =
                    CompletableFuture.supplyAsync(() -> colla.request().delete().statusCode());
            await().until(() -> !Sql.run("select pid from pg_stat_activity where wait_event_type = 'Lock'")
                    .isEmpty());
            replacement.commit();
        }

        assertThat(deletion).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(401);
        colla.withToken(colla.readToken()).request().get().then().statusCode(200);
    }
}
