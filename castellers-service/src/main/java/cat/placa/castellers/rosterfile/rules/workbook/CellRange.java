package cat.placa.castellers.rosterfile.rules.workbook;

/** A rectangle of cells, with its edges included. Lines count from 1 and columns from 0. */
record CellRange(int firstLine, int firstColumn, int lastLine, int lastColumn) {
    /** Reads a reference such as {@code A1:C2}. */
    static CellRange parse(String reference) {
        int colon = reference.indexOf(':');
        String first = colon < 0 ? reference : reference.substring(0, colon);
        String last = reference.substring(colon + 1);
        return new CellRange(lineOf(first), columnOf(first), lineOf(last), columnOf(last));
    }

    /** Returns the column of a reference such as {@code AB12}. */
    static int columnOf(String reference) {
        return reference
                        .chars()
                        .limit(4)
                        .takeWhile(Character::isLetter)
                        .reduce(0, (column, letter) -> column * 26 + letter - 'A' + 1)
                - 1;
    }

    boolean isInOrder() {
        return firstLine <= lastLine && 0 <= firstColumn && firstColumn <= lastColumn;
    }

    private static int lineOf(String reference) {
        return reference
                .chars()
                .filter(Character::isDigit)
                .limit(9)
                .reduce(0, (line, digit) -> line * 10 + digit - '0');
    }
}
