package cat.placa.battleship.contest;

import cat.placa.access.token.Caller;
import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.computer.rules.Fleets;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.HttpSettings;
import cat.placa.http.client.SharedPool;
import cat.placa.http.problem.Refusal;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Draws lists of fleets, in the form that {@link FleetsRow} stores. A fleet on a crowded board is costly to draw. */
@Singleton
class FleetDrawer {
    /** Room for the first few fleets to be slow by chance, or because the code is not compiled yet. */
    private static final Duration HEAD_START = Duration.ofMillis(500);

    private final Duration maxTime;
    private final Duration timeout;
    private final SharedPool permits;
    private final Caller caller;

    FleetDrawer(ContestSettings settings, HttpSettings shares, Caller caller) {
        this.maxTime = settings.maxDrawTime();
        this.timeout = settings.drawQueueTimeout();
        this.permits = new SharedPool(
                settings.drawsAtOnce(), shares, "This replica is drawing too many fleets at once. Try again.");
        this.caller = caller;
    }

    /** Gives up as soon as it falls behind the pace that the time limit sets, so a refusal is quick. */
    String forContest(ContestRules rules, int count) {
        Duration start = processorTime();
        return withPermit(() -> draw(rules, count, drawn -> {
            Duration allowed = HEAD_START.plus(maxTime.multipliedBy(drawn).dividedBy(count));
            if (processorTime().minus(start).compareTo(allowed) > 0) {
                throw Refusal.invalid(
                        ErrorCode.TOO_DENSE,
                        "This board is too crowded to draw %d fleets on. Use fewer 'fleets', fewer ships or a larger 'size'."
                                .formatted(count));
            }
        }));
    }

    /** To be called {@link #withPermit}. It needs no time limit, since as many fleets with the same rules have already passed it. */
    String forPractice(ContestRow contest) {
        return draw(contest.rules(), contest.fleets, drawn -> {});
    }

    <T> T withPermit(Supplier<T> drawing) {
        try (SharedPool.Permit permit = permits.permitFor(caller.client())) {
            permit.await(1, timeout);
            return drawing.get();
        }
    }

    private static String draw(ContestRules rules, int count, IntConsumer afterEach) {
        // A fast generator for the many tries, seeded anew so that one fleet says nothing about the next.
        SecureRandom seeds = new SecureRandom();
        StringJoiner fleets = new StringJoiner("\n");
        for (int drawn = 1; drawn <= count; drawn++) {
            fleets.add(Ship.codeOf(Fleets.random(rules.asGameRules(), new SplittableRandom(seeds.nextLong()))));
            afterEach.accept(drawn);
        }
        return fleets.toString();
    }

    private static Duration processorTime() {
        return Duration.ofNanos(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
    }
}
