package cat.placa.access.token;

import java.util.function.Supplier;

/** The check of one request against its route's declaration. It can be made again later, and on any thread. */
public record Authorization(PathIds path, Supplier<Object> check) {
    /** For work that outlasts the first check, such as a stream, or that must not race the token's replacement. */
    public void recheck() {
        var unused = check.get();
    }
}
