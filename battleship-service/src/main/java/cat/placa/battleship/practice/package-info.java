/** Boards on their own, outside any game: their routes and their storage. */
@NullMarked
package cat.placa.battleship.practice;

import org.jspecify.annotations.NullMarked;
