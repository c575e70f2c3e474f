/** Finds the mates that were missed in games, and makes puzzles of them. */
@NullMarked
package cat.placa.chess.file.rules.puzzle;

import org.jspecify.annotations.NullMarked;
