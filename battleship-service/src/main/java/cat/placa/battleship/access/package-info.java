/** Who is asking, and whether they have asked the same before. */
@NullMarked
package cat.placa.battleship.access;

import org.jspecify.annotations.NullMarked;
