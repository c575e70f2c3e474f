/** The most that Quarkus can answer on a machine, with no work to do. */
@NullMarked
package cat.placa.devkit.baseline;

import org.jspecify.annotations.NullMarked;
