package cat.placa.battleship.board;

import cat.placa.access.token.CheckedBy;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares that a route needs the token that came with the board in its path. */
@CheckedBy(OwnerGuard.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface OpenToOwner {}
