/** Who is asking, and whether they have asked the same before. */
@NullMarked
package cat.placa.castellers.access;

import org.jspecify.annotations.NullMarked;
