/** Writes that take effect once, however often they are sent. */
@NullMarked
package cat.placa.access.idempotency;

import org.jspecify.annotations.NullMarked;
