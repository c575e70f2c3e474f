package cat.placa.devkit.testing;

import static io.restassured.RestAssured.given;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** An operation of the served OpenAPI document, with its query parameters by name. */
record DocumentedRoute(String method, String path, SortedMap<String, JsonNode> query) {

    static List<DocumentedRoute> all() throws IOException {
        JsonNode document = new YAMLMapper().readTree(given().get("/q/openapi").asByteArray());
        List<DocumentedRoute> routes = new ArrayList<>();
        document.get("paths")
                .forEachEntry((path, operations) -> operations.forEachEntry((method, operation) ->
                        routes.add(new DocumentedRoute(method, path, queryOf(operation, document)))));
        return routes;
    }

    private static SortedMap<String, JsonNode> queryOf(JsonNode operation, JsonNode document) {
        SortedMap<String, JsonNode> query = new TreeMap<>();
        for (JsonNode listed : operation.path("parameters")) {
            JsonNode parameter =
                    listed.has("$ref") ? document.at(listed.get("$ref").asText().substring(1)) : listed;
            if (parameter.get("in").asText().equals("query")) {
                query.put(parameter.get("name").asText(), parameter);
            }
        }
        return query;
    }

    ValidatableResponse send(String queryString) {
        return given().request(method, path.replaceAll("\\{\\w+}", "1") + "?" + queryString)
                .then();
    }
}
