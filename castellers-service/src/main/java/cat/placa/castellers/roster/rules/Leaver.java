package cat.placa.castellers.roster.rules;

/**
 * Someone who is out of the roster, as they last were.
 *
 * @param removedByHand and the last file still listed them
 */
public record Leaver(RosterEntry entry, boolean removedByHand) {}
