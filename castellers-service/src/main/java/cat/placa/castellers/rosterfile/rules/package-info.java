/** From the bytes of a file to a roster, or to the reasons why it is not one. */
@NullMarked
package cat.placa.castellers.rosterfile.rules;

import org.jspecify.annotations.NullMarked;
