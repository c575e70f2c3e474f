/** An upload's life: it is stored with its file, read, and applied or rejected. */
@NullMarked
package cat.placa.castellers.upload;

import org.jspecify.annotations.NullMarked;
