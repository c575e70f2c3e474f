/** What {@code ./run} starts once the build is fresh. */
@NullMarked
package cat.placa.devkit.launcher;

import org.jspecify.annotations.NullMarked;
