/** Event streams. They read the games' logs, and a notification only tells them when to look. */
@NullMarked
package cat.placa.battleship.live;

import org.jspecify.annotations.NullMarked;
