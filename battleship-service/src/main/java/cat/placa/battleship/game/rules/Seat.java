package cat.placa.battleship.game.rules;

/** The host created the game. The guest is whoever joined, or the computer. */
public enum Seat {
    HOST,
    GUEST;

    public Seat other() {
        return this == HOST ? GUEST : HOST;
    }
}
