package cat.placa.castellers.planning.rules.castell;

/** How much of a castell is planned. */
public enum Extent {
    /** The trunk, with any folre and manilles. */
    TRUNK,
    /** The nucleus too, which includes the first cordó. */
    NUCLEUS,
    /** The outer cordons too, as far as the people present fill them. */
    FULL;

    public static Extent of(boolean withNucleus) {
        return withNucleus ? NUCLEUS : TRUNK;
    }
}
