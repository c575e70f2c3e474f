/**
 * The rules of chess. In the hot core a square is an {@code int} from 0 (a1) to 63 (h8), and a set of squares is a
 * {@code long} with those bits set.
 */
@NullMarked
package cat.placa.chess.rules;

import org.jspecify.annotations.NullMarked;
