/** Faults under load, and a check that nothing acknowledged was lost or doubled. */
@NullMarked
package cat.placa.devkit.drill;

import org.jspecify.annotations.NullMarked;
