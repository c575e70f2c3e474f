/** Rehearsals and performances, with their attendance. */
@NullMarked
package cat.placa.castellers.gathering;

import org.jspecify.annotations.NullMarked;
