/** Benchmarks. Where a comparable program exists, it is measured in the same run. */
@NullMarked
package cat.placa.devkit.benchmark;

import org.jspecify.annotations.NullMarked;
