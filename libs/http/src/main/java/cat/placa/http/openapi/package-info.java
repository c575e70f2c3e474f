/** What the OpenAPI document says of every route. */
@NullMarked
package cat.placa.http.openapi;

import org.jspecify.annotations.NullMarked;
