/** Follows an upload from its request or event to its outcome, as one OpenTelemetry trace. */
@NullMarked
package cat.placa.castellers.upload.tracing;

import org.jspecify.annotations.NullMarked;
