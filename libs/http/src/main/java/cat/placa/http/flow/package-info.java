/** Moves bodies and responses without holding a thread. No other package may use Quarkus's internals. */
@NullMarked
package cat.placa.http.flow;

import org.jspecify.annotations.NullMarked;
