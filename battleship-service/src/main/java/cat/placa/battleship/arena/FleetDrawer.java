package cat.placa.battleship.arena;

import cat.placa.battleship.board.Ship;
import cat.placa.battleship.computer.Fleets;
import cat.placa.http.Refusal;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Draws lists of fleets, in the form that {@link FleetsRow} stores. A fleet on a crowded board is costly to draw. */
@Singleton
class FleetDrawer {
    /** Room for the first few fleets to be slow by chance, or because the code is not compiled yet. */
    private static final Duration HEAD_START = Duration.ofMillis(500);

    private static final int PATIENCE_SECONDS = 1;

    private final Duration maxTime;
    private final Semaphore places;

    FleetDrawer(ContestSettings settings) {
        this.maxTime = settings.maxDrawTime();
        this.places = new Semaphore(settings.drawsAtOnce(), true);
    }

    /** Gives up as soon as it falls behind the pace that the time limit sets, so a refusal is quick. */
    String forContest(ContestRules rules, int count) {
        Duration start = processorTime();
        return draw(rules, count, drawn -> {
            Duration allowed = HEAD_START.plus(maxTime.multipliedBy(drawn).dividedBy(count));
            if (processorTime().minus(start).compareTo(allowed) > 0) {
                throw Refusal.invalid(
                        "too-dense",
                        "This board is too crowded to draw %d fleets on. Use fewer 'fleets', fewer ships or a larger 'size'."
                                .formatted(count));
            }
        });
    }

    /** Needs no time limit, since as many fleets with the same rules have already passed it. */
    String forPractice(ContestRow contest) {
        return draw(contest.rules(), contest.fleets, drawn -> {});
    }

    private String draw(ContestRules rules, int count, IntConsumer afterEach) {
        takePlace();
        try {
            // A fast generator for the many tries, seeded anew so that one fleet says nothing about the next.
            SecureRandom seeds = new SecureRandom();
            StringJoiner fleets = new StringJoiner("\n");
            for (int drawn = 1; drawn <= count; drawn++) {
                fleets.add(Ship.codeOf(Fleets.random(rules.asGameRules(), new SplittableRandom(seeds.nextLong()))));
                afterEach.accept(drawn);
            }
            return fleets.toString();
        } finally {
            places.release();
        }
    }

    private void takePlace() {
        try {
            if (places.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw Refusal.busy("This replica is drawing too many fleets at once. Try again.");
    }

    private static Duration processorTime() {
        return Duration.ofNanos(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    }
}
