/** Streams the rows of an XLSX or ODS file, in bounded memory. */
@NullMarked
package cat.placa.castellers.reading.workbook;

import org.jspecify.annotations.NullMarked;
