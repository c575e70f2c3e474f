/** Publishes what the database says is still to be published. */
@NullMarked
package cat.placa.castellers.outbox;

import org.jspecify.annotations.NullMarked;
