/** JSON that is read strictly and written plainly. */
@NullMarked
package cat.placa.http.json;

import org.jspecify.annotations.NullMarked;
