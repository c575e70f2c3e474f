package cat.placa.http.parameter;

import jakarta.ws.rs.HeaderParam;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import java.lang.annotation.Annotation;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A parameter converter made from a function that reads the parameter's text. */
public record TextConverter<T>(Class<T> type, Function<String, ?> reader) implements ParamConverter<T> {
    /** The parameter's name, for messages. Java's own names are not passed on, so the annotation has to give it. */
    public static String nameIn(Annotation[] annotations) {
        return find(annotations, QueryParam.class)
                .map(QueryParam::value)
                .or(() -> find(annotations, PathParam.class).map(PathParam::value))
                .or(() -> find(annotations, HeaderParam.class).map(HeaderParam::value))
                .orElseThrow(() ->
                        new IllegalStateException("A typed parameter needs @QueryParam, @PathParam or @HeaderParam"));
    }

    static <A extends Annotation> Optional<A> find(Annotation[] annotations, Class<A> wanted) {
        return Stream.of(annotations)
                .filter(wanted::isInstance)
                .map(wanted::cast)
                .findAny();
    }

    /** The cast is unchecked because {@link Class#cast} refuses a boxed value for a primitive type. */
    @Override
    @SuppressWarnings("unchecked")
    public T fromString(String text) {
        return (T) reader.apply(text);
    }

    @Override
    public String toString(T value) {
        return String.valueOf(value);
    }
}
