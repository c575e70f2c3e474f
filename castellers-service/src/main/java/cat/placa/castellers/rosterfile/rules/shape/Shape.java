package cat.placa.castellers.rosterfile.rules.shape;

/** How a file arranges its people and their positions. Queued uploads store these names. */
public enum Shape {
    /** A name, and then that person's positions. */
    PERSON_PER_ROW,
    /** Each column is headed by a position, and lists names. */
    POSITION_PER_COLUMN,
    /** A position, and then the names of those who can take it. */
    POSITION_PER_ROW,
    /** A position as a heading, with names on the lines below. */
    SECTIONS,
    /** People along one side, positions along the other, and a tick where they meet. */
    TICKS
}
