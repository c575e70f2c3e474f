/** The computer player, which knows only what a person in its seat would. */
@NullMarked
package cat.placa.battleship.computer;

import org.jspecify.annotations.NullMarked;
