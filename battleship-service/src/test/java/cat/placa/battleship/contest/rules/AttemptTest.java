package cat.placa.battleship.contest.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.ShotResult;
import cat.placa.battleship.game.rules.Report;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AttemptTest {
    private static final int SIZE = 3;
    private static final List<Ship> FLEET = Ship.allIn("0,0,2,horizontal");

    /** Boards 11 and 12, whose fleets are in reverse order and not turned. */
    private final Attempt attempt = new Attempt(
            SIZE, index -> FLEET, new Deal(11, List.of(1, 0), List.of(0, 0)), ShotLog.blank(2), Tally.blank(2));

    @Test
    void aSunkFleetScoresItsShotsAndAnUnfinishedOneItsCells() {
        assertThat(fire(2, 2).result()).isEqualTo(ShotResult.WATER);
        assertThat(fire(0, 0).result()).isEqualTo(ShotResult.HIT);
        assertThat(fire(1, 0)).isEqualTo(new Outcome(11, 1, 0, ShotResult.SUNK, FLEET.get(0), null, true));

        assertThat(attempt.tally().scores(SIZE).byFleet()).containsExactly(9, 3);
        assertThat(attempt.unfinishedBoards()).containsExactly(12);
    }

    @Test
    void aRepeatedOrOffBoardShotCountsAsAShotAndAFault() {
        fire(0, 0);
        assertThat(fire(0, 0).fault()).isEqualTo(Fault.REPEATED);
        assertThat(fire(Integer.MIN_VALUE, 3).fault()).isEqualTo(Fault.OFF_BOARD);
        fire(1, 0);

        assertThat(attempt.tally()).isEqualTo(new Tally(List.of(0, 4), 2, Fault.OFF_BOARD));
        assertThat(attempt.reports(11)).extracting(Report::x).containsExactly(0, 1);
    }

    @Test
    void aBoardTakesNoMoreShotsThanItHasCells() {
        assertThat(IntStream.range(0, 9).mapToObj(shot -> fire(2, 2).finished()).toList())
                .containsOnlyOnce(true)
                .endsWith(true);

        assertThatThrownBy(() -> fire(0, 0)).hasMessageContaining("Board 11 is finished");
        assertThat(attempt.tally().sunk()).isZero();
    }

    @Test
    void aVolleyWithABadBoardFiresNothing() {
        for (int board : List.of(0, 10, 11, 13)) {
            assertThatThrownBy(() -> attempt.fire(List.of(new Aim(11, 0, 0), new Aim(board, 1, 1))))
                    .hasMessageContaining("Board " + board);
        }
        assertThat(attempt.shotCount(11)).isZero();
    }

    @Test
    void theStoredFormOfTheShotsNeverChanges() {
        fire(1, 2);
        fire(5, 5);
        byte[] stored = {0, 2, 0, 7, -1, -1, 0, 0};

        assertThat(attempt.log().pack()).isEqualTo(stored);
        assertThat(ShotLog.unpack(stored).pack()).isEqualTo(stored);
    }

    @Test
    void eachDealHasEveryFleetInItsOwnOrderUnderNewNumbers() {
        Random random = new Random(1);
        Deal first = Deal.NONE.next(50, random);
        Deal second = first.next(50, random);

        assertThat(second.order())
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.range(0, 50).boxed().toList())
                .isNotEqualTo(first.order());
        assertThat(IntStream.concat(first.boards(), second.boards()))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 100).boxed().toList());
    }

    @Test
    void aFleetIsTurnedInAllEightWays() {
        Deal deal = Deal.NONE.next(200, new Random(1));

        assertThat(deal.boards()
                        .mapToObj(board -> Ship.codeOf(deal.turn(FLEET, board, SIZE)))
                        .distinct())
                .containsExactlyInAnyOrder(
                        "0,0,2,horizontal",
                        "1,0,2,horizontal",
                        "0,2,2,horizontal",
                        "1,2,2,horizontal",
                        "0,0,2,vertical",
                        "0,1,2,vertical",
                        "2,0,2,vertical",
                        "2,1,2,vertical");
    }

    private Outcome fire(int x, int y) {
        return attempt.fire(List.of(new Aim(11, x, y))).get(0);
    }
}
