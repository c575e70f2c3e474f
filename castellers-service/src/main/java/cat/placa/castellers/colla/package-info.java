/** Colles, and the tokens that open them. */
@NullMarked
package cat.placa.castellers.colla;

import org.jspecify.annotations.NullMarked;
