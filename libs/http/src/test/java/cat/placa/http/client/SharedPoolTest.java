package cat.placa.http.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.http.problem.Refusal;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class SharedPoolTest {
    private static final Client ONA = new Client("hall", "ona");
    private static final Client PAU = new Client("hall", "pau");
    private static final Duration LONG_TIMEOUT = Duration.ofHours(1);

    private final SharedPool pool = new SharedPool(8, 5, 3, "Full.");

    @Test
    void neitherAnAccountNorAnAddressPassesItsShare() {
        pool.permitFor(ONA).take(3);
        assertThatThrownBy(() -> pool.permitFor(ONA).take(1)).hasMessage("Full.");
        pool.permitFor(PAU).take(2);
        assertThatThrownBy(() -> pool.permitFor(PAU).take(1)).hasMessage("Full.");
        pool.permitFor(new Client("home", "iu")).take(3);
        assertThatThrownBy(() -> pool.permitFor(new Client("school", null)).take(1))
                .hasMessage("Full.");
    }

    @Test
    void aClientsOnlyPermitMayGrowPastItsShareAndIsGivenBackOnce() {
        SharedPool.Permit permit = pool.permitFor(ONA);
        permit.take(3);
        permit.take(5);
        permit.close();
        permit.close();
        assertThat(pool.used()).isZero();
    }

    @Test
    void thoseWhoWaitAreServedInRotation() {
        SharedPool.Permit first = pool.permitFor(ONA);
        first.take(8);
        List<Client> served = new ArrayList<>();
        Deque<SharedPool.Permit> holding = new ArrayDeque<>(List.of(first));
        for (Client client : List.of(ONA, ONA, ONA, PAU, PAU)) {
            SharedPool.Permit permit = pool.permitFor(client);
            permit.takeWithin(8, LONG_TIMEOUT).subscribe().with(taken -> {
                served.add(client);
                holding.add(permit);
            });
        }
        while (!holding.isEmpty()) {
            holding.remove().close();
        }
        assertThat(served).containsExactly(PAU, ONA, PAU, ONA, ONA);
    }

    @Test
    void whoeverGivesUpOrLeavesIsNeverServed() {
        SharedPool.Permit first = pool.permitFor(ONA);
        first.take(8);
        assertThatThrownBy(() -> pool.permitFor(PAU).await(1, Duration.ofMillis(1)))
                .isInstanceOf(Refusal.class);
        SharedPool.Permit left = pool.permitFor(PAU);
        CompletableFuture<Void> waiting = left.takeWithin(1, LONG_TIMEOUT).subscribeAsCompletionStage();
        left.stopWaiting();
        first.close();
        assertThat(waiting).isCompletedExceptionally();
        assertThat(pool.used()).isZero();
    }

    @Test
    void whoeverWaitedGoesOnInItsOwnContext() {
        Vertx vertx = Vertx.vertx();
        try {
            SharedPool.Permit first = pool.permitFor(ONA);
            first.take(3);
            Context own = vertx.getOrCreateContext();
            CompletableFuture<Context> wentOnIn = new CompletableFuture<>();
            own.runOnContext(started -> {
                pool.permitFor(ONA)
                        .takeWithin(1, LONG_TIMEOUT)
                        .subscribe()
                        .with(taken -> wentOnIn.complete(Vertx.currentContext()));
                new Thread(first::close).start();
            });

            assertThat(wentOnIn.join()).isSameAs(own);
        } finally {
            vertx.close();
        }
    }
}
