/** What the services' tests share. */
@NullMarked
package cat.placa.devkit.testing;

import org.jspecify.annotations.NullMarked;
