package cat.placa.access.token;

import static java.util.Objects.requireNonNull;

import cat.placa.http.parameter.Parameters;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The ids in a request's path, by their names in the route's template. */
public record PathIds(Map<String, List<String>> parameters) {
    public UUID get(String name) {
        return Parameters.id(requireNonNull(parameters.get(name), name).get(0));
    }
}
