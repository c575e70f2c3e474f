/** A gathering's saved line-ups: their routes and their storage. */
@NullMarked
package cat.placa.castellers.gathering.lineup;

import org.jspecify.annotations.NullMarked;
