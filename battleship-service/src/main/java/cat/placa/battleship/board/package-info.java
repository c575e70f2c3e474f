/** Boards on their own, outside any game: their routes and their storage. */
@NullMarked
package cat.placa.battleship.board;

import org.jspecify.annotations.NullMarked;
