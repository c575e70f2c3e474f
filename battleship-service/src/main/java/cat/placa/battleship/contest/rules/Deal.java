package cat.placa.battleship.contest.rules;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.battleship.board.rules.Symmetry;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.battleship.rules.RuleException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * How one entry meets a list of fleets: in an order of its own, and each turned its own way. So one entry's board
 * numbers and hits mean nothing to another.
 *
 * @param firstBoard the number of the first board; the others follow it
 * @param order for each board, the index of its fleet
 * @param symmetries for each board, the number of its {@link Symmetry}
 */
public record Deal(int firstBoard, List<Integer> order, List<Integer> symmetries) {
    /** What an entry has before its first deal. */
    public static final Deal NONE = new Deal(1, List.of(), List.of());

    /** The deal that replaces this one. Its numbers start after these, so a late shot cannot land on a new board. */
    public Deal next(int fleets, Random random) {
        List<Integer> shuffled =
                new ArrayList<>(IntStream.range(0, fleets).boxed().toList());
        Collections.shuffle(shuffled, random);
        return new Deal(
                firstBoard + order.size(),
                shuffled,
                random.ints(fleets, 0, Symmetry.COUNT).boxed().toList());
    }

    public IntStream boards() {
        return IntStream.range(firstBoard, firstBoard + order.size());
    }

    public int fleetOf(int board) {
        return order.get(indexOf(board));
    }

    List<Ship> turn(List<Ship> fleet, int board, int size) {
        Symmetry symmetry = Symmetry.numbered(symmetries.get(indexOf(board)));
        return fleet.stream().map(ship -> symmetry.apply(ship, size)).toList();
    }

    int indexOf(int board) {
        if (board < 1 || board >= firstBoard + order.size()) {
            throw RuleException.invalid(
                    ErrorCode.UNKNOWN_BOARD, "Board %d has not been dealt to this entry.".formatted(board));
        }
        if (board < firstBoard) {
            throw RuleException.conflict(
                    ErrorCode.PRACTICE_OVER,
                    "Board %d was for a practice that is over. Ask for the turn again.".formatted(board));
        }
        return board - firstBoard;
    }
}
