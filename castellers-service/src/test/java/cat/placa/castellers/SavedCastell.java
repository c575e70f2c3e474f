package cat.placa.castellers;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A line-up at a rehearsal to which the whole colla has come, as the API gives it. */
record SavedCastell(CollaClient colla, String gathering, String id) {
    static SavedCastell trunkOf(String castell, String roster) {
        return trunkOf(castell, CollaClient.create().with(roster));
    }

    static SavedCastell trunkOf(String castell, CollaClient colla) {
        return add(colla, startRehearsal(colla), Map.of("castell", castell));
    }

    static SavedCastell withPinya(String castell, String roster) {
        CollaClient colla = CollaClient.create().with(roster);
        return add(colla, startRehearsal(colla), Map.of("castell", castell, "pinya", "full"));
    }

    static String sampleRoster() {
        try (InputStream file = SavedCastell.class.getResourceAsStream("/META-INF/resources/sample.csv")) {
            return new String(Objects.requireNonNull(file).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Adds another castell to the same rehearsal. */
    SavedCastell followedBy(String castell) {
        return add(colla, gathering, Map.of("castell", castell));
    }

    JsonPath read() {
        return colla.request().get(route()).then().statusCode(200).extract().jsonPath();
    }

    int revision() {
        return read().getInt("revision");
    }

    String nameAt(String slot) {
        return read().getString("slots.find { it.id == '%s' }.name".formatted(slot));
    }

    List<String> pinnedSlots() {
        return read().getList("slots.findAll { it.pinned }.id");
    }

    void swap(String first, String second) {
        colla.request()
                .header("If-Match", "\"" + revision() + "\"")
                .contentType(ContentType.JSON)
                .body(Map.of("first", first, "second", second))
                .post(route() + "/swap")
                .then()
                .statusCode(200);
    }

    /** Sets {@code published} or {@code result}. */
    SavedCastell set(String field, Object value) {
        put(colla, route() + "/" + field, Map.of(field, value));
        return this;
    }

    String newDisplayToken() {
        return colla.request().post("/gatherings/{g}/display-token", gathering).path("token");
    }

    private String route() {
        return "/gatherings/" + gathering + "/castells/" + id;
    }

    private static String startRehearsal(CollaClient colla) {
        String gathering = colla.post(
                        "/gatherings",
                        Map.of("kind", "rehearsal", "startsAt", Instant.now().toString()))
                .statusCode(201)
                .extract()
                .path("id");
        String attendance = "/gatherings/" + gathering + "/attendance";
        List<String> people = colla.request().get(attendance).path("person");
        people.forEach(person -> put(colla, attendance + "/" + person, Map.of("present", true)));
        return gathering;
    }

    private static SavedCastell add(CollaClient colla, String gathering, Map<String, String> request) {
        String id = colla.post("/gatherings/" + gathering + "/castells", request)
                .statusCode(201)
                .extract()
                .path("id");
        return new SavedCastell(colla, gathering, id);
    }

    private static void put(CollaClient colla, String route, Object body) {
        colla.request()
                .contentType(ContentType.JSON)
                .body(body)
                .put(route)
                .then()
                .statusCode(200);
    }
}
