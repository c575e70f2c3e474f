package cat.placa.battleship.contest;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ContestTokensTest {
    private static final String PREFIX = "/api/v1/contests/{id}";
    private static final Set<String> EVERYONE = Set.of("organiser", "watcher", "entry");

    /** Joining is left out, since its credential is the code in its body. */
    private static final Map<String, Set<String>> OPENED_BY = Map.of(
            "get ", EVERYONE,
            "get /standings", EVERYONE,
            "get /standings/events", EVERYONE,
            "get /entries/{entry}/boards", EVERYONE,
            "post /start", Set.of("organiser"),
            "post /finish", Set.of("organiser"),
            "delete /entries/{entry}", Set.of("organiser"),
            "post /practice", Set.of("entry"),
            "get /turn", Set.of("entry"),
            "post /shots", Set.of("entry"));

    @Test
    void everyRouteOfAContestIsWalked() {
        Map<String, Map<String, Object>> paths =
                given().get("/q/openapi?format=json").path("paths");

        assertThat(paths.entrySet().stream()
                        .filter(path -> path.getKey().startsWith(PREFIX))
                        .flatMap(path -> path.getValue().keySet().stream()
                                .map(method -> method + " " + path.getKey().substring(PREFIX.length())))
                        .filter(route -> !route.equals("post /entries")))
                .containsExactlyInAnyOrderElementsOf(OPENED_BY.keySet());
    }

    @Test
    void eachKindOfTokenOpensOnlyItsRoutes() {
        ContestClient teacher = ContestClient.organiser(1);
        ContestClient ada = teacher.join("Ada");
        ContestClient spare = teacher.join("Spare");
        ContestClient removed = teacher.join("Removed");
        teacher.remove(removed).statusCode(204);
        ContestClient other = ContestClient.organiser(1);
        // Finished, so that the stream ends by itself.
        teacher.does("/start");
        teacher.does("/finish");
        Map<String, String> tokens = Map.of(
                "organiser", teacher.token(),
                "watcher", teacher.watchToken(),
                "entry", ada.token(),
                "removed entry", removed.token(),
                "code", teacher.code(),
                "other organiser", other.token(),
                "other watcher", other.watchToken(),
                "other entry", other.join("Ada").token(),
                "none", "");

        OPENED_BY.forEach((route, allowed) -> tokens.forEach((kind, token) -> {
            String[] parts = route.replace("{entry}", route.startsWith("delete") ? spare.entry() : ada.entry())
                    .split(" ", -1);
            RequestSpecification request = token.isEmpty()
                    ? given().basePath("/api/v1/contests/" + teacher.id()).contentType(ContentType.JSON)
                    : teacher.withToken(token).request();
            if (route.equals("post /shots")) {
                request.body(ContestClient.volley(List.of(1), 0, 0));
            }
            var status = assertThat(request.request(parts[0], parts[1]).statusCode())
                    .as("%s with the token of: %s", route, kind);
            if (allowed.contains(kind)) {
                status.isIn(200, 204, 409);
            } else {
                status.isEqualTo(EVERYONE.contains(kind) ? 403 : 401);
            }
        }));
        tokens.forEach((kind, token) -> teacher.post("/entries", Map.of("code", token, "name", "New"))
                .statusCode(kind.equals("code") ? 409 : 401));
        other.remove(ada).statusCode(404);
        assertThat(Sql.everything()).doesNotContain(teacher.token(), teacher.watchToken(), ada.token());
    }
}
