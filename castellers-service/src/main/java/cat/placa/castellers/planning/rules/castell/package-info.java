/** What a castell needs, whoever is present: its template, its places and its height rules. */
@NullMarked
package cat.placa.castellers.planning.rules.castell;

import org.jspecify.annotations.NullMarked;
