/** Walks of the game tree: mate proofs and perft. */
@NullMarked
package cat.placa.chess.search.rules;

import org.jspecify.annotations.NullMarked;
