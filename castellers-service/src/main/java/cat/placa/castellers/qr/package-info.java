/** Draws the links that the page shares as QR codes. */
@NullMarked
package cat.placa.castellers.qr;

import org.jspecify.annotations.NullMarked;
