/** Speed, measured beside a peer in the same run. */
@NullMarked
package cat.placa.devkit.benchmark;

import org.jspecify.annotations.NullMarked;
