/** How often, and how many at once. */
@NullMarked
package cat.placa.access.ratelimit;

import org.jspecify.annotations.NullMarked;
