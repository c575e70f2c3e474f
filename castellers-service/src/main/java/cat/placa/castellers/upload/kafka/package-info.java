/** Reads from and writes to Kafka's topics. */
@NullMarked
package cat.placa.castellers.upload.kafka;

import org.jspecify.annotations.NullMarked;
