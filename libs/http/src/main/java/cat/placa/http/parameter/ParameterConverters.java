package cat.placa.http.parameter;

import cat.placa.http.json.StrictJson;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers, flags, choices, times and ids in a path, query or header. The framework's own converters answer a bad value
 * with a bare 404. A number is held to its {@code @Min} and {@code @Max}.
 */
@Provider
public class ParameterConverters implements ParamConverterProvider {

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type genericType, Annotation[] annotations) {
        if (type == UUID.class) {
            return new TextConverter<>(type, Parameters::id);
        }
        if (type == int.class || type == Integer.class) {
            String name = TextConverter.nameIn(annotations);
            long least =
                    TextConverter.find(annotations, Min.class).map(Min::value).orElse((long) Integer.MIN_VALUE);
            long most =
                    TextConverter.find(annotations, Max.class).map(Max::value).orElse((long) Integer.MAX_VALUE);
            return new TextConverter<>(type, text -> Parameters.wholeNumber(name, text, least, most));
        }
        if (type == boolean.class) {
            String name = TextConverter.nameIn(annotations);
            return new TextConverter<>(type, text -> Parameters.flag(name, text));
        }
        if (type == Instant.class) {
            String name = TextConverter.nameIn(annotations);
            return new TextConverter<>(
                    type,
                    text -> Parameters.instant(text)
                            .orElseThrow(() -> Parameters.invalid(name, text, StrictJson.describe(type))));
        }
        if (type.isEnum()) {
            String name = TextConverter.nameIn(annotations);
            return new TextConverter<>(type, text -> Parameters.choice(name, text, type));
        }
        return null;
    }
}
