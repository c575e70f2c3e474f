/** Two boards, two players and their turns. */
@NullMarked
package cat.placa.battleship.game.rules;

import org.jspecify.annotations.NullMarked;
