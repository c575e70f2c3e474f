/** A file's way from the upload route, through the outbox and Kafka, to a version of the roster. */
@NullMarked
package cat.placa.castellers.ingest;

import org.jspecify.annotations.NullMarked;
