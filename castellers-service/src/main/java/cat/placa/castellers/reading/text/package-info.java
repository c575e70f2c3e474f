/** What the text of one row, line or cell says, whatever file it is in. */
@NullMarked
package cat.placa.castellers.reading.text;

import org.jspecify.annotations.NullMarked;
