package cat.placa.http.json;

import cat.placa.http.parameter.Parameters;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** JSON with no silent default or conversion. A record component is required unless it is {@link Nullable}. */
public final class StrictJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfigDefaults(all -> all.setCoercion(CoercionInputShape.EmptyString, CoercionAction.Fail))
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                            .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .addModule(new SimpleModule()
                    .addDeserializer(Instant.class, new Parsed<>(Instant.class, Parameters::instant))
                    .addDeserializer(UUID.class, new Parsed<>(UUID.class, Parameters::uuid)))
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .build();

    /** The JVM would build these anew at each call. */
    private static final Map<Class<?>, RecordComponent[]> FIELDS = new ConcurrentHashMap<>();

    /** Reads a value as a parameter of its type is read. Jackson's own readers also take numbers and Base64. */
    private static final class Parsed<T> extends JsonDeserializer<T> {
        private final Class<T> type;
        private final Function<String, Optional<T>> reader;

        Parsed(Class<T> type, Function<String, Optional<T>> reader) {
            this.type = type;
            this.reader = reader;
        }

        @Override
        public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
            return reader.apply(json.getText()).orElseThrow(() -> MismatchedInputException.from(json, type, ""));
        }
    }

    private StrictJson() {}

    /** An empty body counts as an object with no fields. */
    public static <T extends Record> T read(byte[] json, Class<T> type) {
        JsonNode tree = parse(json);
        try {
            T request = MAPPER.treeToValue(tree, type);
            requireFields(tree, type, "");
            return request;
        } catch (ValueInstantiationException e) {
            // A record's constructor has refused its values, unless it only met the null of a missing field.
            requireFields(tree, type, "");
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        } catch (UnrecognizedPropertyException e) {
            String known = e.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            throw Refusal.invalid(
                    HttpErrorCode.UNKNOWN_FIELD,
                    "There is no field '%s'. The fields are: %s.".formatted(path(e), known));
        } catch (InvalidNullException e) {
            throw Refusal.invalid(HttpErrorCode.INVALID_FIELD, "'%s' must not be null.".formatted(path(e)));
        } catch (JsonProcessingException e) {
            // The one other failure, on a tree that is already parsed, is a number too large for its field.
            String expected = e instanceof MismatchedInputException mismatch
                    ? describe(mismatch.getTargetType())
                    : "a smaller number";
            throw Refusal.invalid(HttpErrorCode.INVALID_FIELD, "'%s' must be %s.".formatted(path(e), expected));
        }
    }

    private static JsonNode parse(byte[] json) {
        JsonNode tree;
        try {
            tree = MAPPER.readTree(json);
        } catch (IOException e) {
            throw Refusal.invalid(
                    HttpErrorCode.INVALID_JSON, "The body is not one valid JSON object" + whereItBreaks(e));
        }
        if (tree.isMissingNode()) {
            return MAPPER.createObjectNode();
        }
        if (!tree.isObject()) {
            throw Refusal.invalid(HttpErrorCode.INVALID_JSON, "The body must be a JSON object, between { and }.");
        }
        return tree;
    }

    private static String whereItBreaks(IOException failure) {
        if (!(failure instanceof JsonProcessingException syntax) || syntax.getLocation() == null) {
            return ".";
        }
        JsonLocation place = syntax.getLocation();
        String cause =
                syntax.getOriginalMessage().startsWith("Duplicate field") ? syntax.getOriginalMessage() : "It breaks";
        return ". %s at line %d, column %d.".formatted(cause, place.getLineNr(), place.getColumnNr());
    }

    private static void requireFields(JsonNode node, Type type, String path) {
        if (type instanceof ParameterizedType list && node.isArray()) {
            for (int i = 0; i < node.size(); i++) {
                requireFields(node.get(i), list.getActualTypeArguments()[0], path + "[" + i + "]");
            }
        } else if (type instanceof Class<?> object && object.isRecord()) {
            for (RecordComponent field : FIELDS.computeIfAbsent(object, Class::getRecordComponents)) {
                String name = path.isEmpty() ? field.getName() : path + "." + field.getName();
                if (node.hasNonNull(field.getName())) {
                    requireFields(node.get(field.getName()), field.getGenericType(), name);
                } else if (!field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    throw Refusal.invalid(
                            HttpErrorCode.MISSING_FIELD,
                            "'%s' is missing. It must be %s.".formatted(name, describe(field.getType())));
                }
            }
        }
    }

    private static String path(JsonProcessingException failure) {
        List<JsonMappingException.Reference> steps =
                failure instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
        return steps.stream()
                .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                .collect(Collectors.joining())
                .replaceFirst("^\\.", "");
    }

    public static String nameOf(Object enumConstant) {
        return MAPPER.valueToTree(enumConstant).asText();
    }

    public static String describe(@Nullable Class<?> type) {
        if (type == int.class || type == Integer.class) {
            return "a whole number";
        }
        if (type == double.class || type == Double.class) {
            return "a number";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (type != null && type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(StrictJson::nameOf)
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (type == Instant.class) {
            return "a time with its offset, such as 2027-03-05T19:00:00Z";
        }
        if (type == UUID.class) {
            return "an id";
        }
        if (type == String.class) {
            return "a string";
        }
        return type != null && Collection.class.isAssignableFrom(type) ? "a list" : "an object";
    }
}
