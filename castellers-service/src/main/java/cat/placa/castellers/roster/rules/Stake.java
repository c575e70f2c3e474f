package cat.placa.castellers.roster.rules;

/** What someone would lose if they left the roster, or were taken for somebody else. */
public record Stake(boolean link, boolean attendance, boolean place, boolean edits) {
    public static final Stake NONE = new Stake(false, false, false, false);

    public boolean isEmpty() {
        return equals(NONE);
    }

    public Stake and(Stake other) {
        return new Stake(
                link || other.link, attendance || other.attendance, place || other.place, edits || other.edits);
    }

    public Stake and(Edits typed) {
        return new Stake(link, attendance, place, edits || !typed.isEmpty());
    }
}
