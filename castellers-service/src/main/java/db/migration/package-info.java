/** The migrations that SQL alone cannot do. Flyway finds them by this package's name. */
@NullMarked
package db.migration;

import org.jspecify.annotations.NullMarked;
