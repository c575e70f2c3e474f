package cat.placa.castellers.lineup;

import java.util.List;

/** The usual names of the positions that the planner treats specially. */
final class Positions {
    static final String AGULLES = "agulles";
    static final String CONTRAFORTS = "contraforts";
    static final String CROSSES = "crosses";
    static final String PRIMERES_MANS = "primeres mans";
    static final String MANS = "mans";
    static final String LATERALS = "laterals";
    static final String DIAGONALS = "diagonals";
    static final String VENTS = "vents";
    static final String TAP = "tap";
    static final String ACOTXADOR = "acotxador";

    static final List<String> OF_CHILDREN = List.of("dosos", ACOTXADOR, "enxaneta", "canalla", "pom de dalt");
    static final List<String> OF_MUSICIANS = List.of("gralles", "tabals");

    private Positions() {}

    /** The positions that count as a line's own beyond its first cordó. */
    static List<String> furtherOut(String position) {
        return switch (position) {
            case MANS -> List.of(MANS, "segones mans", "terceres mans");
            case LATERALS -> List.of(LATERALS, "segons laterals");
            case VENTS -> List.of(VENTS, "segons vents");
            default -> List.of(position);
        };
    }
}
