/** Reads and writes positions (FEN) and moves (SAN and UCI). */
@NullMarked
package cat.placa.chess.rules.notation;

import org.jspecify.annotations.NullMarked;
