/** The links of members and displays, and what a member sees. */
@NullMarked
package cat.placa.castellers.gathering.member;

import org.jspecify.annotations.NullMarked;
