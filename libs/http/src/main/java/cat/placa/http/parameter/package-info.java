/** Typed parameters in the path, the query and the headers. */
@NullMarked
package cat.placa.http.parameter;

import org.jspecify.annotations.NullMarked;
