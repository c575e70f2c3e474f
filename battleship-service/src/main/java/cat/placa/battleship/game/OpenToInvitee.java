package cat.placa.battleship.game;

import cat.placa.access.token.CheckedBy;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares that a route needs the invite to the game in its path, as the bearer token. */
@CheckedBy(InviteeGuard.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface OpenToInvitee {}
