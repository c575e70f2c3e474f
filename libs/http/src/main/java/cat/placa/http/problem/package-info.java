/** Every error, as a problem response. */
@NullMarked
package cat.placa.http.problem;

import org.jspecify.annotations.NullMarked;
