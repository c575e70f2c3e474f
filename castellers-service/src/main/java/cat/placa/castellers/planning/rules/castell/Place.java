package cat.placa.castellers.planning.rules.castell;

/** Where one person stands. Floors and columns count from 1, and the pinya is floor 0. */
public record Place(String position, int floor, int column, Part part) {
    public enum Part {
        TRUNK,
        INNER_PILAR,
        /** The manilles too. */
        FOLRE,
        NUCLEUS,
        /** From the second cordó outward. The castell can do without these places, and anyone may stand in them. */
        CORDONS
    }

    /** The same in every line-up of a template, whoever is present. */
    public String id() {
        return position.replace(' ', '-') + "." + floor + "." + column;
    }

    public boolean isEssential() {
        return part != Part.CORDONS;
    }

    public boolean isLevelled() {
        return part == Part.TRUNK;
    }

    public static String describe(String position, int floor, int column) {
        return "%s, floor %d, column %d".formatted(position, floor, column);
    }

    @Override
    public String toString() {
        return describe(position, floor, column);
    }
}
