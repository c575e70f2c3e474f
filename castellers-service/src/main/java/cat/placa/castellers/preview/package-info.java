/** Shows what a file would do, without storing it. */
@NullMarked
package cat.placa.castellers.preview;

import org.jspecify.annotations.NullMarked;
