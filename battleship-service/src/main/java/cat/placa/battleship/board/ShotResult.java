package cat.placa.battleship.board;

/** Aigua, tocat, enfonsat. */
public enum ShotResult {
    WATER,
    HIT,
    SUNK
}
