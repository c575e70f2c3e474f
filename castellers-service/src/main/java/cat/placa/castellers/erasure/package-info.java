/** Removes every trace of a person. */
@NullMarked
package cat.placa.castellers.erasure;

import org.jspecify.annotations.NullMarked;
