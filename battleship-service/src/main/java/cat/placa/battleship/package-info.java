/** The battleship service: how it starts, and what an operator can set. */
@NullMarked
package cat.placa.battleship;

import org.jspecify.annotations.NullMarked;
