/** The computer's advice, as a route. */
@NullMarked
package cat.placa.battleship.computer;

import org.jspecify.annotations.NullMarked;
