/** Reads from and writes to Kafka's topics. */
@NullMarked
package cat.placa.castellers.topics;

import org.jspecify.annotations.NullMarked;
