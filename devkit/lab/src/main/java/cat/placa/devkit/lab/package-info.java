/** What benchmarks and drills share: servers of their own, and ways to talk to them. */
@NullMarked
package cat.placa.devkit.lab;

import org.jspecify.annotations.NullMarked;
