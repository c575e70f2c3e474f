/** Who is calling, and whether the route is open to them. */
@NullMarked
package cat.placa.access.token;

import org.jspecify.annotations.NullMarked;
