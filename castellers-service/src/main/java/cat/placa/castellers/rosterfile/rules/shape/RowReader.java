package cat.placa.castellers.rosterfile.rules.shape;

import cat.placa.castellers.rosterfile.rules.text.Row;

/** Turns the rows of one shape into people, a row at a time. */
public interface RowReader {
    Shape shape();

    /** Takes a row that is not blank. What is wrong with the row is thrown. */
    void add(Row row);

    /** Follows the last row. */
    default void finish() {}

    default Header header() {
        return Header.NONE;
    }
}
