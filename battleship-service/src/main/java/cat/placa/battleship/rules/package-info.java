/** What the rules of every feature share. */
@NullMarked
package cat.placa.battleship.rules;

import org.jspecify.annotations.NullMarked;
