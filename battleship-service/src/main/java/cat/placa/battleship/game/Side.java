package cat.placa.battleship.game;

import cat.placa.battleship.game.rules.Seat;

/** A seat, as one of the players sees it. */
public enum Side {
    YOU,
    OPPONENT;

    static Side of(Seat seat, Seat viewer) {
        return seat == viewer ? YOU : OPPONENT;
    }
}
