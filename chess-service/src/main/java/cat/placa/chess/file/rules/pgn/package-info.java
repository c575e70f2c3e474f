/** Reads files of games, in constant memory, and replays their main lines. */
@NullMarked
package cat.placa.chess.file.rules.pgn;

import org.jspecify.annotations.NullMarked;
