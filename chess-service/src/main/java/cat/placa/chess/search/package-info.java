/** The routes that search, and the pool that bounds them. */
@NullMarked
package cat.placa.chess.search;

import org.jspecify.annotations.NullMarked;
