package cat.placa.castellers.colla;

import cat.placa.access.token.CheckedBy;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The kinds of token that may call a route of the colla {@code {id}}. A display's must be that of the path's
 * {@code {gathering}}, and a member's that of its {@code {person}}, if it has one.
 */
@CheckedBy(CollaGuard.class)
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface OpenTo {
    Grant.Kind[] value();
}
