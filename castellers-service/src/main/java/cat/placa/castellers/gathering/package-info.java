/** Stores gatherings with their attendance and line-ups, and shows them to the team, members and projectors. */
@NullMarked
package cat.placa.castellers.gathering;

import org.jspecify.annotations.NullMarked;
