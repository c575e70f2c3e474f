/** The routes under {@code /api/v1}, and their bodies. */
@NullMarked
package cat.placa.chess;

import org.jspecify.annotations.NullMarked;
