package cat.placa.battleship.contest.rules;

/** A shot that an entry wants to fire at one of its boards. */
public record Aim(int board, int x, int y) {}
