/** The battleship service's settings, and what the routes of all its features share. */
@NullMarked
package cat.placa.battleship;

import org.jspecify.annotations.NullMarked;
