package cat.placa.castellers.upload.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The committed description of the topics. */
final class AsyncApi {
    private static final JsonNode DOCUMENT = load();

    private AsyncApi() {}

    static String address(String channel) {
        return DOCUMENT.at("/channels/" + channel + "/address").asText();
    }

    static JsonNode example(String message) {
        return DOCUMENT.at("/components/messages/" + message + "/examples/0/payload")
                .deepCopy();
    }

    /** Fails unless the part (payload or headers) of this message allows the value, and declares all its fields. */
    static void check(String message, String part, JsonNode value) {
        ObjectNode schema =
                DOCUMENT.at("/components/messages/" + message + "/" + part).deepCopy();
        schema.findParents("properties").forEach(object -> ((ObjectNode) object).put("additionalProperties", false));
        assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                        .getSchema(schema)
                        .validate(value))
                .isEmpty();
    }

    private static JsonNode load() {
        try {
            return new YAMLMapper().readTree(new File("asyncapi.yaml"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
