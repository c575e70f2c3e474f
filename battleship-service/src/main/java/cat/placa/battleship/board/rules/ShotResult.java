package cat.placa.battleship.board.rules;

/** Aigua, tocat, enfonsat. */
public enum ShotResult {
    WATER,
    HIT,
    SUNK
}
