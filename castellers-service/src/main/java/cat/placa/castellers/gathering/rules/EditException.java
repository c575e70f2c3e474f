package cat.placa.castellers.gathering.rules;

/** An edit does not apply to a line-up as it is. */
public final class EditException extends RuntimeException {
    public enum Cause {
        UNKNOWN_SLOT,
        UNKNOWN_PERSON,
        PERSON_UNAVAILABLE,
        CANNOT_STAND_THERE,
        SLOT_VACANT
    }

    private final Cause why;

    EditException(Cause why, String message) {
        super(message, null, false, false);
        this.why = why;
    }

    public Cause why() {
        return why;
    }
}
