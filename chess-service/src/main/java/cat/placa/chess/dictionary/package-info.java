/** Check queries on a dictionary of pieces, which has no side to move. */
@NullMarked
package cat.placa.chess.dictionary;

import org.jspecify.annotations.NullMarked;
