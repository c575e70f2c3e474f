package cat.placa.chess.file.rules.puzzle;

import java.util.List;

/**
 * The forced mates that a game's players missed.
 *
 * @param outOfBudget how many positions the search could not settle
 */
public record Review(List<Puzzle> missedMates, int outOfBudget) {}
