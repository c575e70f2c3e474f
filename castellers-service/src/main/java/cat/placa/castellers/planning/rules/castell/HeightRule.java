package cat.placa.castellers.planning.rules.castell;

/** A rule between the shoulder heights of two people. A slot that breaks it carries it as a warning. */
public enum HeightRule {
    /** A crossa fits under the arm of their baix. */
    CROSSA_HEIGHT,
    /** A contrafort's chest meets the back of their baix. */
    CONTRAFORT_HEIGHT,
    /** A line slopes down outward, so that each person's arms rest on the one in front. */
    TALLER_THAN_FRONT,
    /** A child stands on someone at least as tall. */
    CHILD_TALLER_THAN_BENEATH
}
