package cat.placa.castellers.evening;

/** Why someone who has a place is not there to take it. */
public enum Absence {
    DROPPED_OUT,
    NOT_ARRIVED
}
