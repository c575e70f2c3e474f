/** The HTTP conventions that every service keeps. */
@NullMarked
package cat.placa.http;

import org.jspecify.annotations.NullMarked;
