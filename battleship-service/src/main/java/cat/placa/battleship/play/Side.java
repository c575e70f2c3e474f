package cat.placa.battleship.play;

import cat.placa.battleship.game.Seat;

/** A seat, as one of the players sees it. */
public enum Side {
    YOU,
    OPPONENT;

    public static Side of(Seat seat, Seat viewer) {
        return seat == viewer ? YOU : OPPONENT;
    }
}
