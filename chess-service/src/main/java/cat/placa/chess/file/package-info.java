/** The routes that answer a file, item by item. */
@NullMarked
package cat.placa.chess.file;

import org.jspecify.annotations.NullMarked;
