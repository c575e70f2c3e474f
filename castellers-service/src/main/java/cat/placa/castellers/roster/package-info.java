/** A colla's people and the versions of its roster: their routes and their storage. */
@NullMarked
package cat.placa.castellers.roster;

import org.jspecify.annotations.NullMarked;
