/** Games: their routes, their storage and their clocks. */
@NullMarked
package cat.placa.battleship.play;

import org.jspecify.annotations.NullMarked;
