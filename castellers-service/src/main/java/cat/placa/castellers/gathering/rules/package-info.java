/** The rules of a gathering: who can be counted on, and how a saved line-up is edited. */
@NullMarked
package cat.placa.castellers.gathering.rules;

import org.jspecify.annotations.NullMarked;
