/** Contests between bots: their routes, storage, clocks and event streams. */
@NullMarked
package cat.placa.battleship.contest;

import org.jspecify.annotations.NullMarked;
