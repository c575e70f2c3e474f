package cat.placa.castellers.lineup;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place and who stands in it. A request needs only the place and the name, so an answer can be sent back as it is.
 *
 * @param substitutes people outside the line-up who can take it, the closest in height first
 */
public record Slot(
        String position,
        int floor,
        int column,
        @Nullable String name,
        @Nullable Double height,
        @Nullable List<String> substitutes) {}
