/** What a file does to a roster that is in use: who is who, what stays, and what has to be asked. */
@NullMarked
package cat.placa.castellers.roster.rules.reconciliation;

import org.jspecify.annotations.NullMarked;
