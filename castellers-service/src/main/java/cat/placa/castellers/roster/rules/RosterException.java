package cat.placa.castellers.roster.rules;

/** Something cannot go into a roster. */
public final class RosterException extends RuntimeException {
    private final transient FileProblem problem;

    public RosterException(FileProblem problem) {
        super(problem.fault().code(), null, false, false);
        this.problem = problem;
    }

    public FileProblem problem() {
        return problem;
    }
}
