/** Gathers what the rows say into a roster, and decides who is the same person. */
@NullMarked
package cat.placa.castellers.rosterfile.rules.people;

import org.jspecify.annotations.NullMarked;
