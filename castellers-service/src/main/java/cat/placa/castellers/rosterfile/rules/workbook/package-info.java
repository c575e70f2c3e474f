/** Streams the rows of an XLSX or ODS file, in bounded memory. */
@NullMarked
package cat.placa.castellers.rosterfile.rules.workbook;

import org.jspecify.annotations.NullMarked;
