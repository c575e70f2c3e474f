/** The computer player. Like a person, it sees only the results of its own shots. */
@NullMarked
package cat.placa.battleship.computer.rules;

import org.jspecify.annotations.NullMarked;
