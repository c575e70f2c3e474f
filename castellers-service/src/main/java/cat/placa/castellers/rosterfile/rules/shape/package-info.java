/** Tells how a file arranges its people and positions, and reads the rows of each arrangement. */
@NullMarked
package cat.placa.castellers.rosterfile.rules.shape;

import org.jspecify.annotations.NullMarked;
