package cat.placa.battleship.contest;

import cat.placa.access.token.CheckedBy;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares whose tokens open a route of the contest in its path. The grant is a {@link Participant}. */
@CheckedBy(ContestGuard.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface OpenTo {
    Participant.Role[] value();
}
