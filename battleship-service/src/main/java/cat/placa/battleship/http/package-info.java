/** The API's conventions: strict JSON in, problem details out. */
@NullMarked
package cat.placa.battleship.http;

import org.jspecify.annotations.NullMarked;
