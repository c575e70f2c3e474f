/** Check queries on a dictionary of pieces, which has no side to move. */
@NullMarked
package cat.placa.chess.position.rules.dictionary;

import org.jspecify.annotations.NullMarked;
