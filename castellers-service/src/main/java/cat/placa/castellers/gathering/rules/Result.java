package cat.placa.castellers.gathering.rules;

/** How an attempt at a castell ended. */
public enum Result {
    /** Crowned and taken down. */
    DESCARREGAT("%s"),
    /** Crowned, but it fell. */
    CARREGAT("%sc"),
    /** It fell before it was crowned. */
    INTENT("i%s"),
    /** Taken down before it was crowned. */
    INTENT_DESMUNTAT("id%s");

    private final String notation;

    Result(String notation) {
        this.notation = notation;
    }

    /** As colles write it, such as {@code id3d7}. */
    public String written(String castell) {
        return notation.formatted(castell);
    }
}
