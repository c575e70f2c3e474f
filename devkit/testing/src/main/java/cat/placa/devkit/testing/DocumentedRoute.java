package cat.placa.devkit.testing;

import static io.restassured.RestAssured.given;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.restassured.http.ContentType;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** An operation of the served OpenAPI document, with its query parameters by name. */
record DocumentedRoute(String method, String path, SortedMap<String, JsonNode> query, boolean takesFile) {

    static List<DocumentedRoute> all() throws IOException {
        JsonNode document = new YAMLMapper().readTree(given().get("/q/openapi").asByteArray());
        List<DocumentedRoute> routes = new ArrayList<>();
        document.get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry(
                        (method, operation) -> routes.add(of(method, path, operation, document))));
        return routes;
    }

    private static DocumentedRoute of(String method, String path, JsonNode operation, JsonNode document) {
        SortedMap<String, JsonNode> query = new TreeMap<>();
        for (JsonNode listed : operation.path("parameters")) {
            JsonNode parameter = resolved(listed, document);
            if (parameter.get("in").asText().equals("query")) {
                query.put(parameter.get("name").asText(), parameter);
            }
        }
        JsonNode bodies = resolved(operation.path("requestBody"), document).path("content");
        return new DocumentedRoute(method, path, query, bodies.has("multipart/form-data"));
    }

    private static JsonNode resolved(JsonNode part, JsonNode document) {
        return part.has("$ref") ? document.at(part.get("$ref").asText().substring(1)) : part;
    }

    ValidatableResponse send(String queryString) {
        return given().request(method, anyAddress() + "?" + queryString).then();
    }

    ValidatableResponse sendJson(String body) {
        return given().contentType(ContentType.JSON)
                .body(body)
                .request(method, anyAddress())
                .then();
    }

    private String anyAddress() {
        return path.replaceAll("\\{\\w+}", "1");
    }
}
