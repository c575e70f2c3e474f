/** Keeps work in PostgreSQL bounded, through outages too. */
@NullMarked
package cat.placa.access.database;

import org.jspecify.annotations.NullMarked;
