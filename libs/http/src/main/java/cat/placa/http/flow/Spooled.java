package cat.placa.http.flow;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a blocking route whose response can be large, and so is sent by {@link ResponseSender}. The route must change nothing,
 * since its response is refused when there is no room for it.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Spooled {}
