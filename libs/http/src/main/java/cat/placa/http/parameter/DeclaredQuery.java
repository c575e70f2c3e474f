package cat.placa.http.parameter;

import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import io.vertx.core.MultiMap;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.QueryParam;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;

/**
 * The query parameters that a route takes: its own, and the fields of its beans at any depth. A route that reads the
 * query by itself names each in a {@code @Parameter(in = QUERY)} on its method.
 */
public final class DeclaredQuery {
    private record Allowed(boolean repeats, boolean empty) {}

    private final Map<String, Allowed> parameters = new HashMap<>();
    private final boolean ignoresUnknown;

    public DeclaredQuery(Method route) {
        ignoresUnknown = route.isAnnotationPresent(IgnoresUnknownParameters.class);
        for (Parameter described : route.getAnnotationsByType(Parameter.class)) {
            if (described.in() == ParameterIn.QUERY) {
                parameters.put(
                        described.name(),
                        new Allowed(described.schema().type() == SchemaType.ARRAY, described.allowEmptyValue()));
            }
        }
        for (var argument : route.getParameters()) {
            add(argument, argument.getName(), argument.getType());
        }
        addFields(route.getDeclaringClass());
    }

    /** Refuses whatever the framework would pass over: an unknown name, an empty value, or a second value. */
    public void check(MultiMap query) {
        for (Map.Entry<String, String> given : query) {
            String name = given.getKey();
            String value = given.getValue();
            Allowed allowed = parameters.get(name);
            if (allowed == null) {
                if (!ignoresUnknown) {
                    throw unknown(name);
                }
            } else if (value.isEmpty() && !allowed.empty()) {
                throw Refusal.invalid(
                        HttpErrorCode.MISSING_PARAMETER,
                        "The query parameter '%s' has no value. Give it one, with any ; or & as %%3B or %%26."
                                .formatted(name));
            } else if (!allowed.repeats() && !value.equals(query.get(name))) {
                throw Refusal.invalid(
                        HttpErrorCode.INVALID_PARAMETER,
                        "'%s' is both '%s' and '%s', but takes one value.".formatted(name, query.get(name), value));
            }
        }
    }

    private Refusal unknown(String name) {
        String known = parameters.isEmpty()
                ? "This route takes none."
                : "The parameters are: %s.".formatted(String.join(", ", new TreeSet<>(parameters.keySet())));
        return Refusal.invalid(
                HttpErrorCode.UNKNOWN_PARAMETER, "There is no query parameter '%s'. %s".formatted(name, known));
    }

    private void addFields(Class<?> bean) {
        for (Class<?> type = bean; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                add(field, field.getName(), field.getType());
            }
        }
    }

    private void add(AnnotatedElement element, String javaName, Class<?> type) {
        QueryParam standard = element.getAnnotation(QueryParam.class);
        RestQuery brief = element.getAnnotation(RestQuery.class);
        Parameter described = element.getAnnotation(Parameter.class);
        Allowed allowed = new Allowed(
                type.isArray() || Collection.class.isAssignableFrom(type),
                described != null && described.allowEmptyValue());
        if (standard != null) {
            parameters.put(standard.value(), allowed);
        } else if (brief != null) {
            parameters.put(brief.value().isEmpty() ? javaName : brief.value(), allowed);
        } else if (element.isAnnotationPresent(BeanParam.class)) {
            addFields(type);
        }
    }
}
