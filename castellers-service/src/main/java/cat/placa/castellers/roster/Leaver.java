package cat.placa.castellers.roster;

/**
 * Someone who is out of the roster, as they last were.
 *
 * @param removedByHand and the last file still listed them
 */
public record Leaver(RosterEntry entry, boolean removedByHand) {}
