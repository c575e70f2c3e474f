/** Pictures of positions. */
@NullMarked
package cat.placa.chess.diagram;

import org.jspecify.annotations.NullMarked;
