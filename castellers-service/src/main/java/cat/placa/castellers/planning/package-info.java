/** The routes that plan castells, and the storage of a colla's own templates. */
@NullMarked
package cat.placa.castellers.planning;

import org.jspecify.annotations.NullMarked;
