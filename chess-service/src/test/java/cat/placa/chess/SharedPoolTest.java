package cat.placa.chess;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.http.client.Client;
import cat.placa.http.problem.Refusal;
import cat.placa.http.client.SharedPool;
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
    private static final Duration PATIENT = Duration.ofHours(1);

    private final SharedPool pool = new SharedPool(8, 5, 3, "Full.");

    @Test
    void neitherAnAccountNorAnAddressPassesItsShare() {
        pool.placeFor(ONA).take(3);
        assertThatThrownBy(() -> pool.placeFor(ONA).take(1)).hasMessage("Full.");
        pool.placeFor(PAU).take(2);
        assertThatThrownBy(() -> pool.placeFor(PAU).take(1)).hasMessage("Full.");
        pool.placeFor(new Client("home", "iu")).take(3);
        assertThatThrownBy(() -> pool.placeFor(new Client("school", null)).take(1))
                .hasMessage("Full.");
    }

    @Test
    void aClientsOnlyPlaceMayGrowPastItsShareAndIsGivenBackOnce() {
        SharedPool.Place place = pool.placeFor(ONA);
        place.take(3);
        place.take(5);
        place.close();
        place.close();
        assertThat(pool.used()).isZero();
    }

    @Test
    void thoseWhoWaitAreServedInRotation() {
        SharedPool.Place first = pool.placeFor(ONA);
        first.take(8);
        List<Client> served = new ArrayList<>();
        Deque<SharedPool.Place> holding = new ArrayDeque<>(List.of(first));
        for (Client client : List.of(ONA, ONA, ONA, PAU, PAU)) {
            SharedPool.Place place = pool.placeFor(client);
            place.takeWithin(8, PATIENT).subscribe().with(taken -> {
                served.add(client);
                holding.add(place);
            });
        }
        while (!holding.isEmpty()) {
            holding.remove().close();
        }
        assertThat(served).containsExactly(PAU, ONA, PAU, ONA, ONA);
    }

    @Test
    void whoeverGivesUpOrLeavesIsNeverServed() {
        SharedPool.Place first = pool.placeFor(ONA);
        first.take(8);
        assertThatThrownBy(() -> pool.placeFor(PAU).await(1, Duration.ofMillis(1)))
                .isInstanceOf(Refusal.class);
        SharedPool.Place left = pool.placeFor(PAU);
        CompletableFuture<Void> waiting = left.takeWithin(1, PATIENT).subscribeAsCompletionStage();
        left.stopWaiting();
        first.close();
        assertThat(waiting).isCompletedExceptionally();
        assertThat(pool.used()).isZero();
    }

    @Test
    void whoeverWaitedGoesOnInItsOwnContext() {
        Vertx vertx = Vertx.vertx();
        try {
            SharedPool.Place first = pool.placeFor(ONA);
            first.take(3);
            Context own = vertx.getOrCreateContext();
            CompletableFuture<Context> wentOnIn = new CompletableFuture<>();
            own.runOnContext(started -> {
                pool.placeFor(ONA)
                        .takeWithin(1, PATIENT)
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
