/** A colla and the versions of its roster: their routes and their storage. */
@NullMarked
package cat.placa.castellers.colla;

import org.jspecify.annotations.NullMarked;
