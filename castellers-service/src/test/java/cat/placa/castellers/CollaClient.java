package cat.placa.castellers;

import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.devkit.testing.Sql;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** A colla's technical team. */
public record CollaClient(String id, String token, String readToken, int port) {
    public static CollaClient create() {
        return createAt(RestAssured.port);
    }

    public static CollaClient createAt(int port) {
        JsonPath colla = given().port(port)
                .header("Authorization", "Bearer " + Operator.TOKEN)
                .body("{\"name\": \"Colla de prova\"}")
                .post("/api/v1/colles")
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
        return new CollaClient(colla.getString("id"), colla.getString("token"), colla.getString("readToken"), port);
    }

    public CollaClient withToken(String other) {
        return new CollaClient(id, other, readToken, port);
    }

    public RequestSpecification request() {
        return given().port(port).basePath("/api/v1/colles/" + id).header("Authorization", "Bearer " + token);
    }

    public ValidatableResponse post(String route, Object body) {
        return request().contentType(ContentType.JSON).body(body).post(route).then();
    }

    /** Answers the upload's id. */
    public String send(byte[] file) {
        return send(file, "");
    }

    private String send(byte[] file, String query) {
        return request()
                .contentType(ContentType.BINARY)
                // REST Assured takes half a second for each megabyte of a byte array.
                .body(new ByteArrayInputStream(file))
                .post(withQuery("/uploads", query))
                .then()
                .statusCode(202)
                .extract()
                .path("id");
    }

    public String send(String text) {
        return send(text, "");
    }

    public String send(String text, String query) {
        return send(text.getBytes(StandardCharsets.UTF_8), query);
    }

    /** An upload that has no event, and is not overdue. */
    public UUID queueForever(String text) {
        UUID queued = UUID.randomUUID();
        Sql.run(
                "insert into upload (id, colla_id, uploaded_at, status, problems) values (?, ?::uuid, now(), 'QUEUED', '[]')",
                queued,
                id);
        Sql.run(
                "insert into queued_file (upload_id, content, queued_at) values (?, convert_to(?, 'UTF8'), now() + interval '1 day')",
                queued,
                text);
        return queued;
    }

    public ValidatableResponse outcome(Object upload) {
        return request().get("/uploads/{upload}?wait=30", upload).then().statusCode(200);
    }

    /** Uploads a file that must be applied. */
    public CollaClient with(String text) {
        outcome(send(text)).body("status", equalTo("applied"));
        return this;
    }

    /** Uploads a file with this query, and waits for the outcome. */
    public ValidatableResponse upload(String text, String query) {
        return outcome(send(text, query));
    }

    public ValidatableResponse preview(String text, String query) {
        return request()
                .body(text.getBytes(StandardCharsets.UTF_8))
                .post(withQuery("/preview", query))
                .then()
                .statusCode(200);
    }

    public List<Map<String, Object>> people() {
        return request().get("/people").jsonPath().getList("");
    }

    public Map<String, Object> person(String name) {
        return people().stream()
                .filter(person -> person.get("name").equals(name))
                .findAny()
                .orElseThrow();
    }

    public String idOf(String name) {
        return (String) person(name).get("id");
    }

    public ValidatableResponse edit(String name, Object person) {
        return request()
                .contentType(ContentType.JSON)
                .body(person)
                .put("/people/{name}", name)
                .then();
    }

    /** The client of a member with a new link. */
    public CollaClient linkOf(String name) {
        return withToken(request()
                .post("/people/{name}/token", name)
                .then()
                .statusCode(200)
                .extract()
                .path("token"));
    }

    /** The name on the page that this member's link opens, or null if it opens none. */
    public String opens() {
        return request().get("/me").jsonPath().getString("name");
    }

    public ValidatableResponse add(String name, String... positions) {
        return post("/people", Map.of("name", name, "positions", positions));
    }

    /** As JSON, where the order shows. */
    public String dictionary() {
        return request().get("/positions").then().statusCode(200).extract().asString();
    }

    public int version() {
        return request().get().then().statusCode(200).extract().path("version");
    }

    private static String withQuery(String route, String query) {
        return query.isEmpty() ? route : route + "?" + query;
    }
}
