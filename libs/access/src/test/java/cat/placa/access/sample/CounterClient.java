package cat.placa.access.sample;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.UUID;
import java.util.stream.Stream;

/** Whoever calls a counter's routes with this token. */
public record CounterClient(String id, String token) {
    public static CounterClient create() {
        JsonPath counter =
                given().post("/api/counters").then().statusCode(200).extract().jsonPath();
        return new CounterClient(counter.getString("id"), counter.getString("token"));
    }

    public String path() {
        return "/api/counters/" + id;
    }

    public RequestSpecification request() {
        return given().basePath(path()).header("Authorization", "Bearer " + token);
    }

    public RequestSpecification request(String key) {
        return request().header("Idempotency-Key", key);
    }

    public ValidatableResponse add(int amount) {
        return add(amount, UUID.randomUUID().toString());
    }

    public ValidatableResponse add(int amount, String key) {
        return request(key)
                .body("{\"amount\": %d}".formatted(amount))
                .post("/additions")
                .then();
    }

    public int total() {
        return request().get().then().statusCode(200).extract().path("total");
    }

    /** The lines of an event stream, which stays open until this is closed. */
    public Stream<String> follow() {
        HttpRequest events = HttpRequest.newBuilder(
                        URI.create("http://localhost:%d%s/events".formatted(RestAssured.port, path())))
                .version(HttpClient.Version.HTTP_1_1)
                .header("Authorization", "Bearer " + token)
                .build();
        HttpResponse<Stream<String>> response = HttpClient.newHttpClient()
                .sendAsync(events, HttpResponse.BodyHandlers.ofLines())
                .join();
        assertThat(response.statusCode()).isEqualTo(200);
        return response.body();
    }
}
