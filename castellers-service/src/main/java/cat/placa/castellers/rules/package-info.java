/** What the rules of every feature share. */
@NullMarked
package cat.placa.castellers.rules;

import org.jspecify.annotations.NullMarked;
