package cat.placa.castellers.gathering.rules;

/** What someone said when they were asked whether they would come. */
public enum Answer {
    YES,
    NO,
    MAYBE
}
