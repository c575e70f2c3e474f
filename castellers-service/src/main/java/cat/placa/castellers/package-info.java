/** The castellers service: how it starts, and what an operator can set. */
@NullMarked
package cat.placa.castellers;

import org.jspecify.annotations.NullMarked;
