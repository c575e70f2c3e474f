/** What all the routes share: the settings, chess as parameters and as errors, and the counters. */
@NullMarked
package cat.placa.chess;

import org.jspecify.annotations.NullMarked;
