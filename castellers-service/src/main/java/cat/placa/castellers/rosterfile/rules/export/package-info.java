/** Rosters as files that upload back to the same roster. */
@NullMarked
package cat.placa.castellers.rosterfile.rules.export;

import org.jspecify.annotations.NullMarked;
