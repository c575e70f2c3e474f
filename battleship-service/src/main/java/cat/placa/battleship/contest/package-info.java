/** Where contests are held: their storage, their routes, and what happens to them with no request. */
@NullMarked
package cat.placa.battleship.contest;

import org.jspecify.annotations.NullMarked;
