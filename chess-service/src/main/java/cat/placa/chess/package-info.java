/** The chess service: how it starts, and what an operator can set. */
@NullMarked
package cat.placa.chess;

import org.jspecify.annotations.NullMarked;
