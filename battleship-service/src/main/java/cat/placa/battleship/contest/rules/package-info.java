/** The rules of a contest between bots: how fleets are dealt, how an attempt is scored, and how entries are ranked. */
@NullMarked
package cat.placa.battleship.contest.rules;

import org.jspecify.annotations.NullMarked;
