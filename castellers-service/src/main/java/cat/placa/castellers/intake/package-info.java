/** Takes a file, and what its sender says about it, out of a request. */
@NullMarked
package cat.placa.castellers.intake;

import org.jspecify.annotations.NullMarked;
