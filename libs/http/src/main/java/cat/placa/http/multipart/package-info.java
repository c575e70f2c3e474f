/** Forms, taken apart as a stream so that nothing is left in a temporary folder. */
@NullMarked
package cat.placa.http.multipart;

import org.jspecify.annotations.NullMarked;
