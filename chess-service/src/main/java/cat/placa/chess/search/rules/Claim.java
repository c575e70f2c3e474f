package cat.placa.chess.search.rules;

/** How a problem's stated length compares with what was proved. */
public enum Claim {
    RIGHT,
    TOO_LONG,
    TOO_SHORT,
    NOT_SETTLED;

    public static Claim of(int statedMoves, Verdict verdict) {
        Integer proved = verdict.shortestProved();
        if (verdict.noMateWithin() >= statedMoves) {
            return TOO_SHORT;
        }
        if (proved == null || proved > statedMoves) {
            return NOT_SETTLED;
        }
        if (proved < statedMoves) {
            return TOO_LONG;
        }
        return verdict.noMateWithin() == statedMoves - 1 ? RIGHT : NOT_SETTLED;
    }
}
