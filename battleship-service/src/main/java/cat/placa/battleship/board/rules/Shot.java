package cat.placa.battleship.board.rules;

/**
 * A shot and what came of it.
 *
 * @param repeated whether the cell had been shot at before
 */
public record Shot(int x, int y, ShotResult result, boolean repeated) {}
