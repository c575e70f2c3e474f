/** Chess as text. */
@NullMarked
package cat.placa.chess.notation;

import org.jspecify.annotations.NullMarked;
