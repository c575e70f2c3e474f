/** Two boards, two players and their turns. */
@NullMarked
package cat.placa.battleship.game;

import org.jspecify.annotations.NullMarked;
