/** Pictures of positions. */
@NullMarked
package cat.placa.chess.position.rules.diagram;

import org.jspecify.annotations.NullMarked;
