/** Who sent a request, and their share of what is scarce. */
@NullMarked
package cat.placa.http.client;

import org.jspecify.annotations.NullMarked;
