package cat.placa.castellers.gathering.rules;

/** Why someone who has a place is not there to take it. */
public enum Absence {
    DROPPED_OUT,
    NOT_ARRIVED
}
