package cat.placa.devkit.testing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import io.restassured.RestAssured;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds replies under {@code /api} to an OpenAPI 3.1 document: their status, their media type and their JSON. */
public final class Contract {
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final JsonSchemaFactory SCHEMAS = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012);
    private static final SchemaValidatorsConfig CONFIG = SchemaValidatorsConfig.builder()
            .formatAssertionsEnabled(true)
            .locale(Locale.ENGLISH)
            .preloadJsonSchema(false)
            .build();
    private static final Pattern ORIGIN_OR_QUERY = Pattern.compile("^https?://[^/]*|\\?.*");
    private static final String NDJSON = "application/x-ndjson";

    private static @Nullable Contract ofService;

    /** A reply, whose body is null where it cannot be had, as in a stream that is still open. */
    public record Reply(
            String method,
            String address,
            int status,
            @Nullable String contentType,
            @Nullable String body) {}

    private record Route(Pattern path, long parameters, JsonNode operations) {}

    private final JsonNode document;
    private final List<Route> routes;
    private final Map<JsonNode, JsonSchema> compiled = new ConcurrentHashMap<>();

    Contract(String yaml) throws IOException {
        // Each schema is compiled as a document of its own, with the components as its definitions.
        document = new YAMLMapper().readTree(yaml.replace("#/components/schemas/", "#/$defs/"));
        document.at("/components/schemas").forEach(Contract::closeParts);
        routes = document.path("paths")
                .propertyStream()
                .map(path -> route(path.getKey(), path.getValue()))
                .sorted(Comparator.comparingLong(Route::parameters))
                .toList();
    }

    /** The committed document of the service under test. A library's sample commits none, and is held to what it serves. */
    public static synchronized Contract ofService() {
        if (ofService == null) {
            Path committed = Path.of("openapi.yaml");
            URI source = Files.exists(committed)
                    ? committed.toUri()
                    : URI.create("http://localhost:%d/q/openapi".formatted(RestAssured.port));
            try (InputStream document = source.toURL().openStream()) {
                ofService = new Contract(new String(document.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return ofService;
    }

    /** Fails the test unless the document allows this reply. */
    public void check(Reply reply) {
        List<String> breaches = breaches(reply);
        if (!breaches.isEmpty()) {
            throw new AssertionError(String.join("\n", breaches));
        }
    }

    List<String> breaches(Reply reply) {
        String path = ORIGIN_OR_QUERY.matcher(reply.address()).replaceAll("");
        // The server answers OPTIONS by itself, for any route.
        if (!path.startsWith("/api/") || reply.method().equals("OPTIONS")) {
            return List.of();
        }
        return breaches(reply, documentedResponse(path, reply))
                .limit(10)
                .map(breach -> "%s %s answered %d against openapi.yaml: %s"
                        .formatted(reply.method(), path, reply.status(), breach))
                .toList();
    }

    private JsonNode documentedResponse(String path, Reply reply) {
        JsonNode operation = routes.stream()
                .filter(route -> route.path().matcher(path).matches())
                .findFirst()
                .map(route -> route.operations().path(reply.method().toLowerCase(Locale.ROOT)))
                .orElse(MissingNode.getInstance());
        if (operation.isMissingNode()) {
            // What is not in the document may only be refused.
            return reply.status() / 100 == 4 ? document.at("/components/responses/Problem") : operation;
        }
        JsonNode response = Stream.of(String.valueOf(reply.status()), reply.status() / 100 + "XX", "default")
                .filter(key -> reply.status() >= 400 || !key.equals("default"))
                .map(operation.path("responses")::path)
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(MissingNode.getInstance());
        return response.has("$ref") ? document.at(response.path("$ref").asText().substring(1)) : response;
    }

    private Stream<String> breaches(Reply reply, JsonNode response) {
        if (response.isMissingNode()) {
            return Stream.of("the status is not documented");
        }
        String type = reply.contentType() == null ? "" : withoutParameters(reply.contentType());
        String body = reply.body();
        if (response.path("content").isEmpty() && (body == null ? type.isEmpty() : body.isEmpty())) {
            return Stream.empty();
        }
        return response.path("content")
                .propertyStream()
                .filter(media -> withoutParameters(media.getKey()).equals(type))
                .findFirst()
                .map(media -> jsonValues(type, body)
                        .flatMap(json -> breaches(json, media.getValue().path("schema"))))
                .orElseGet(() -> Stream.of("the media type '%s' is not documented".formatted(type)));
    }

    private Stream<String> breaches(String json, JsonNode schema) {
        if (!schema.isObject()) {
            return Stream.of("its JSON has no schema");
        }
        try {
            JsonNode value = JSON.readValue(json, JsonNode.class);
            return compiled.computeIfAbsent(schema, this::compile).validate(value).stream()
                    .map(ValidationMessage::getMessage);
        } catch (JsonProcessingException e) {
            return Stream.of("it is not JSON: " + e.getOriginalMessage());
        }
    }

    private JsonSchema compile(JsonNode schema) {
        ObjectNode whole = schema.deepCopy();
        close(whole);
        whole.set("$defs", document.at("/components/schemas"));
        return SCHEMAS.getSchema(whole, CONFIG);
    }

    private static Stream<String> jsonValues(String type, @Nullable String body) {
        if (body == null || !type.endsWith("json")) {
            return Stream.empty();
        }
        return type.equals(NDJSON) ? body.lines() : Stream.of(body);
    }

    /** Forbids undeclared properties. This is said where a value is, so that it counts all the parts of an allOf. */
    private static void close(JsonNode schema) {
        if (schema instanceof ObjectNode open && !open.has("unevaluatedProperties")) {
            open.put("unevaluatedProperties", false);
        }
        closeParts(schema);
    }

    private static void closeParts(JsonNode schema) {
        schema.path("properties").forEach(Contract::close);
        Stream.of("items", "additionalProperties")
                .filter(schema::has)
                .map(schema::path)
                .forEach(Contract::close);
        Stream.of("allOf", "anyOf", "oneOf")
                .flatMap(kind -> schema.path(kind).valueStream())
                .forEach(Contract::closeParts);
    }

    private static Route route(String template, JsonNode operations) {
        String path = Stream.of(template.split("\\{[^}]+}", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("[^/]+", "", "/?"));
        return new Route(
                Pattern.compile(path), template.chars().filter(c -> c == '{').count(), operations);
    }

    private static String withoutParameters(String contentType) {
        return contentType.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }
}
