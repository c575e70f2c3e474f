/** The routes that answer about one position without searching. */
@NullMarked
package cat.placa.chess.position;

import org.jspecify.annotations.NullMarked;
