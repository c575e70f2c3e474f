package cat.placa.battleship.game;

import cat.placa.access.token.CheckedBy;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares that a route needs a player's token for the game in its path. The grant is their {@code Seat}. */
@CheckedBy(PlayerGuard.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface OpenToPlayers {}
