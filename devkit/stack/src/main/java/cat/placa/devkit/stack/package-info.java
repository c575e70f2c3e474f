/** PostgreSQL, Kafka and the packaged services as processes on loopback, with no Docker. */
@NullMarked
package cat.placa.devkit.stack;

import org.jspecify.annotations.NullMarked;
