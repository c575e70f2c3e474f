package cat.placa.devkit.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractTest {
    private static Contract contract;

    @BeforeAll
    static void readDocument() throws IOException {
        contract = new Contract("""
                openapi: 3.1.0
                components:
                  responses:
                    Problem:
                      content:
                        application/problem+json:
                          schema: {type: object, required: [code], properties: {code: {enum: [gone]}}}
                  schemas:
                    Cell: {type: object, properties: {x: {type: integer}}}
                    Ship:
                      type: object
                      required: [size]
                      properties:
                        id: {type: string, format: uuid}
                        size: {type: integer}
                        bow: {anyOf: [$ref: "#/components/schemas/Cell", type: "null"]}
                        hits: {type: array, items: {$ref: "#/components/schemas/Cell"}}
                        named: {type: object, additionalProperties: {$ref: "#/components/schemas/Cell"}}
                        stern: {allOf: [$ref: "#/components/schemas/Cell", properties: {y: {type: integer}}]}
                paths:
                  /api/ships/{id}:
                    get:
                      responses:
                        "200":
                          content:
                            application/json: {schema: {$ref: "#/components/schemas/Ship"}}
                            text/plain: {}
                        default: {$ref: "#/components/responses/Problem"}
                    delete:
                      responses:
                        "204": {description: Deleted}
                  /api/ships/all:
                    get:
                      responses:
                        "200":
                          content:
                            application/x-ndjson: {schema: {$ref: "#/components/schemas/Ship"}}
                            application/json: {}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /api/ships/1?a=b/c | 200 | application/json;charset=UTF-8 | {"size": 1, "bow": null, "hits": [{"x": 1}]}
            GET    | /api/ships/1       | 200 | application/json         | {"size": 1, "bow": {"x": 1}, "named": {"a": {"x": 1}}, "stern": {"x": 1, "y": 1}}
            GET    | /api/ships/1       | 200 | text/plain               | anything
            GET    | /api/ships/1       | 410 | application/problem+json | {"code": "gone"}
            GET    | /api/ships/all     | 200 | application/x-ndjson     | {"size": 1}¶{"size": 2}¶
            DELETE | /api/ships/1       | 204 |                          | ''
            GET    | /api/nothing       | 404 | application/problem+json | {"code": "gone"}
            GET    | /index.html        | 200 | text/html                | anything
            """)
    void aDocumentedReplyPasses(String method, String path, int status, String type, String body) {
        assertThat(contract.breaches(reply(method, path, status, type, body))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GET    | /api/ships/1   | 201 | application/json         | {"size": 1}              | status is not documented
            DELETE | /api/ships/1   | 404 | application/problem+json | {"code": "gone"}         | status is not documented
            PUT    | /api/ships/1   | 200 | application/json         | {"size": 1}              | status is not documented
            GET    | /api/ships/1   | 200 | text/html                | anything                 | type 'text/html'
            GET    | /api/ships/1   | 500 |                          | ''                       | type ''
            DELETE | /api/ships/1   | 204 | text/plain               | anything                 | type 'text/plain'
            GET    | /api/ships/1   | 410 | application/problem+json | {"code": "new"}          | /code
            GET    | /api/nothing   | 404 | application/problem+json | {}                       | property 'code'
            GET    | /api/ships/all | 200 | application/x-ndjson     | {"size": 1}¶{"size": []} | /size
            GET    | /api/ships/all | 200 | application/json         | {}                       | no schema
            """)
    void anUndocumentedReplyFails(String method, String path, int status, String type, String body, String mention) {
        assertThatThrownBy(() -> contract.check(reply(method, path, status, type, body)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll(method + " " + path, mention);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                        | property 'size'
            {"size": null}                            | /size
            {"size": 1.5}                             | /size
            {"size": 1, "id": "7"}                    | uuid
            {"size": 1} {}                            | not JSON
            {"size": 1, "extra": 1}                   | property 'extra'
            {"size": 1, "bow": {"extra": 1}}          | property 'extra'
            {"size": 1, "hits": [{"extra": 1}]}       | property 'extra'
            {"size": 1, "named": {"a": {"extra": 1}}} | property 'extra'
            {"size": 1, "stern": {"extra": 1}}        | property 'extra'
            """)
    void jsonOutsideItsSchemaFails(String body, String mention) {
        assertThatThrownBy(() -> contract.check(reply("GET", "/api/ships/1", 200, "application/json", body)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(mention);
    }

    private static Contract.Reply reply(String method, String path, int status, String type, String body) {
        return new Contract.Reply(method, "http://localhost:8081" + path, status, type, body.replace('¶', '\n'));
    }
}
