package cat.placa.castellers.roster;

/** Something cannot go into a roster. */
public final class RosterException extends RuntimeException {
    private final transient Problem problem;

    public RosterException(Problem problem) {
        super(problem.fault().code(), null, false, false);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
