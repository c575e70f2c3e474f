/** The API's conventions: strict JSON in, problem details out. */
@NullMarked
package cat.placa.castellers.http;

import org.jspecify.annotations.NullMarked;
