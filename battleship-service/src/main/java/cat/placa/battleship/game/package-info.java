/** Games: their routes, storage, clocks and event streams. */
@NullMarked
package cat.placa.battleship.game;

import org.jspecify.annotations.NullMarked;
