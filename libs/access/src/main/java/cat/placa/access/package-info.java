/** Tokens, idempotency and rate limits, for the services that keep state in PostgreSQL. */
@NullMarked
package cat.placa.access;

import org.jspecify.annotations.NullMarked;
