/** One board: its ships, and what a shot does to them. */
@NullMarked
package cat.placa.battleship.board.rules;

import org.jspecify.annotations.NullMarked;
