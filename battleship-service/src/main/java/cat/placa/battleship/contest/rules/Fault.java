package cat.placa.battleship.contest.rules;

/** Why a shot was wasted. It still counts. */
public enum Fault {
    REPEATED,
    OFF_BOARD
}
