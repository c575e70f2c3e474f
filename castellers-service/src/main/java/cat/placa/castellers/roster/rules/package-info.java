/** People, their positions, and the dictionary that turns them round. */
@NullMarked
package cat.placa.castellers.roster.rules;

import org.jspecify.annotations.NullMarked;
