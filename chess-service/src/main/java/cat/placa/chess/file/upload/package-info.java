/** Finds the files in a request's body, which may be a form and may be packed, as streams. */
@NullMarked
package cat.placa.chess.file.upload;

import org.jspecify.annotations.NullMarked;
