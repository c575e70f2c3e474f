package cat.placa.castellers.rosterfile.rules;

/** The apostrophe that keeps a spreadsheet from running a CSV cell as a formula. */
public final class FormulaGuard {
    private static final String GUARDED = "=+-@'";

    private FormulaGuard() {}

    public static String add(String cell) {
        return needsGuard(cell, 0) ? "'" + cell : cell;
    }

    static String remove(String cell) {
        return cell.startsWith("'") && needsGuard(cell, 1) ? cell.substring(1) : cell;
    }

    private static boolean needsGuard(String cell, int start) {
        return cell.length() > start && GUARDED.indexOf(cell.charAt(start)) >= 0;
    }
}
