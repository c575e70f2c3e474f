/** The HTTP conventions that every service keeps: errors, strict JSON, typed parameters and request bodies. */
@NullMarked
package cat.placa.http;

import org.jspecify.annotations.NullMarked;
