package cat.placa.battleship.game;

import static io.restassured.RestAssured.given;

import cat.placa.battleship.board.rules.Ship;
import cat.placa.devkit.testing.Contract;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import io.restassured.specification.RequestSpecification;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Someone in a seat. */
record Player(String game, String token, String invite, int port) {
    /** One ship of two cells and one of one, so that games are short. */
    static final Map<String, Object> TINY = Map.of("size", 5, "fleet", List.of(2, 1));

    static final String FLEET = "0,0,2,horizontal;4,4,1,vertical";

    static Player create(Map<String, Object> request) {
        JsonPath game = given().contentType(ContentType.JSON)
                .body(request)
                .post("/api/v1/games")
                .then()
                .statusCode(201)
                .extract()
                .jsonPath();
        return new Player(game.getString("id"), game.getString("token"), game.getString("invite"), RestAssured.port);
    }

    static Player host(Map<String, Object> rules) {
        return create(Map.of("opponent", "human", "rules", rules));
    }

    /** A host and a guest, with the host to shoot. */
    static List<Player> playing(Map<String, Object> rules, String guestFleet) {
        Player host = host(rules);
        Player guest = host.guest();
        host.place(FLEET).statusCode(200);
        guest.place(guestFleet).statusCode(200);
        return List.of(host, guest);
    }

    static Player oneShotFromWinning() {
        Player host = playing(
                        Map.of("size", 5, "fleet", List.of(2, 1), "shootAgainOnHit", true, "turnSeconds", 600), FLEET)
                .get(0);
        host.shoot(0, 0);
        host.shoot(1, 0);
        return host;
    }

    ValidatableResponse join() {
        return post("/join", Map.of("invite", invite));
    }

    Player guest() {
        return withToken(join().statusCode(200).extract().path("token"));
    }

    Player withToken(String other) {
        return new Player(game, other, invite, port);
    }

    Player in(String otherGame) {
        return new Player(otherGame, token, invite, port);
    }

    Player through(int otherPort) {
        return new Player(game, token, invite, otherPort);
    }

    RequestSpecification request() {
        return given().port(port)
                .basePath("/api/v1/games/" + game)
                .header("Authorization", "Bearer " + token)
                .contentType(ContentType.JSON);
    }

    ValidatableResponse post(String route, Object body) {
        return request().body(body).post(route).then();
    }

    ValidatableResponse place(String fleet) {
        return request()
                .body(Map.of(
                        "ships",
                        Ship.allIn(fleet).stream()
                                .map(ship -> Map.of(
                                        "x",
                                        ship.x(),
                                        "y",
                                        ship.y(),
                                        "length",
                                        ship.length(),
                                        "orientation",
                                        ship.orientation().name().toLowerCase(Locale.ROOT)))
                                .toList()))
                .put("/fleet")
                .then();
    }

    ValidatableResponse shoot(int x, int y) {
        return post("/shots", Map.of("x", x, "y", y));
    }

    ValidatableResponse look() {
        return request().get().then().statusCode(200);
    }

    /** Opens the stream now, and gives its lines as they come. */
    Stream<String> follow(String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create("http://127.0.0.1:%d/api/v1/games/%s/events".formatted(port, game)))
                .header("Authorization", "Bearer " + token);
        HttpResponse<Stream<String>> reply = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .build()
                .sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofLines())
                .join();
        Contract.ofService()
                .check(new Contract.Reply(
                        "GET",
                        reply.uri().toString(),
                        reply.statusCode(),
                        reply.headers().firstValue("Content-Type").orElse(null),
                        null));
        return reply.body();
    }

    /** The names of all the events of a game that ends. */
    List<String> eventNames() {
        return values("event", follow("Last-Event-ID", "0")).toList();
    }

    static Stream<String> values(String field, Stream<String> lines) {
        return lines.filter(line -> line.startsWith(field + ": ")).map(line -> line.substring(field.length() + 2));
    }
}
