/** Where each place of a castell is drawn, and whom it stands behind. */
@NullMarked
package cat.placa.castellers.planning.rules.geometry;

import org.jspecify.annotations.NullMarked;
