/** What the text of one row, line or cell says, whatever file it is in. */
@NullMarked
package cat.placa.castellers.rosterfile.rules.text;

import org.jspecify.annotations.NullMarked;
