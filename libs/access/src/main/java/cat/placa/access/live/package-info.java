/** Server-sent events that follow the database, whichever replica writes to it. */
@NullMarked
package cat.placa.access.live;

import org.jspecify.annotations.NullMarked;
