/** Which castells the people at a rehearsal can build, and who stands where. */
@NullMarked
package cat.placa.castellers.lineup;

import org.jspecify.annotations.NullMarked;
