package cat.placa.castellers.upload;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.gathering.GatheringClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@NeedsKafka
class SecondUploadTest {
    private static final String FILE = "Eva Mas: baixos\nIu Roca: dosos\nMarc: vents\n";

    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create();
    }

    private static Stream<JsonNode> cases() throws IOException {
        return new ObjectMapper()
                .readTree(SecondUploadTest.class
                        .getResource("/second-upload.json")
                        .openStream())
                .valueStream();
    }

    @Test
    void everyoneKeepsTheirOwnLinkAndWhatWasTyped() throws IOException {
        cases().forEach(example -> {
            String why = example.get("why").asText();
            CollaClient own = CollaClient.create().with(example.get("first").asText());
            String gathering = GatheringClient.tomorrow(own).id();
            Map<String, CollaClient> links = new HashMap<>();
            for (Map<String, Object> person : own.people()) {
                links.put((String) person.get("name"), own.linkOf((String) person.get("name")));
                own.request()
                        .body(Map.of("present", true))
                        .put("/gatherings/{g}/attendance/{p}", gathering, person.get("id"))
                        .then()
                        .statusCode(200);
            }
            if (example.has("edit")) {
                own.edit(example.at("/edit/name").asText(), example.get("edit").toString())
                        .statusCode(200);
            }
            if (example.has("between")) {
                own.with(example.get("between").asText());
            }
            String second = example.get("second").asText();

            if (example.has("otherPerson")) {
                own.upload(second, "").body("problems.code", hasItem("needs-confirmation"));
                own.upload(second, "confirm=true").body("status", equalTo("applied"));
            } else {
                own.with(second);
            }

            example.path("samePerson")
                    .forEachEntry((before, after) ->
                            assertThat(links.get(before).opens()).as(why).isEqualTo(after.asText()));
            example.path("otherPerson")
                    .forEachEntry((before, after) ->
                            assertThat(links.get(before).opens()).as(why).isNull());
            example.path("keeps")
                    .forEachEntry((name, kept) -> assertThat(own.person(name))
                            .containsEntry("height", kept.get("height").floatValue()));
        });
    }

    @Test
    void aTypedInjuryAndHeightOutliveTheSameFile() {
        colla.with(FILE)
                .edit("Marc", Map.of("name", "Marc", "positions", List.of("vents"), "height", 140, "injured", true));

        for (int month = 0; month < 2; month++) {
            colla.upload(FILE, "")
                    .body("problems.code", equalTo(List.of("injury-kept")), "problems[0].line", equalTo(3));
            assertThat(colla.person("Marc")).containsEntry("height", 140f).containsEntry("injured", true);
        }
    }

    @Test
    void keptEditsAreToldAgainUntilAFileUndoesThem() {
        colla.with(FILE).add("Ona", "enxaneta");
        colla.request().delete("/people/Iu Roca");
        colla.edit("Eva Mas", Map.of("name", "Eveta", "positions", List.of("baixos", "segons")));
        String edited = colla.dictionary();

        for (int month = 0; month < 2; month++) {
            colla.upload(FILE, "edits=keep").body("problems.code", equalTo(Collections.nCopies(4, "edit-kept")));
            assertThat(colla.dictionary()).isEqualTo(edited);
        }

        colla.upload(FILE, "").body("problems.findAll { it.code == 'edit-undone' }.size()", equalTo(4));
        assertThat(colla.dictionary()).isEqualTo(CollaClient.create().with(FILE).dictionary());
        colla.upload(FILE, "").body("problems", equalTo(List.of()));
    }

    @Test
    void aRemovalByHandEndsWithTheFirstFileThatAgreesAlsoAmongUploadsThatAreAppliedTogether() throws SQLException {
        colla.with(FILE).request().delete("/people/Iu Roca");
        List<String> uploads;
        try (Connection unused = Sql.holding("select from colla where id = ?::uuid for no key update", colla.id())) {
            uploads = Stream.of(FILE, FILE.replace("Iu Roca: dosos\n", ""), FILE)
                    .map(file -> colla.send(file, "edits=keep"))
                    .toList();
        }

        assertThat(uploads)
                .map(upload -> colla.outcome(upload).extract().<Integer>path("people"))
                .containsExactly(2, 2, 3);
    }

    @Test
    void aFileThatIsCutShortIsAskedAboutOnlyWhereSomethingIsAtStake() {
        colla.with(FILE).with("Eva Mas: baixos").with(FILE).linkOf("Marc");

        colla.preview("Eva Mas: baixos", "")
                .body(
                        "valid",
                        equalTo(false),
                        "questions.id",
                        equalTo(List.of("removal")),
                        "losses.name",
                        equalTo(List.of("Marc")),
                        "losses[0].link",
                        equalTo(true));
        colla.upload("Eva Mas: baixos", "")
                .body("status", equalTo("rejected"), "problems.question", hasItem("removal"));
        colla.upload("Eva Mas: baixos", "confirm=true&no=removal").body("status", equalTo("rejected"));
        assertThat(colla.version()).isEqualTo(3);
        colla.upload("Eva Mas: baixos", "yes=removal").body("people", equalTo(1));
    }

    @Test
    void anAnswerBringsSomeoneBackWithTheirLink() {
        CollaClient marc = colla.with(FILE).linkOf("Marc");
        colla.with(FILE.replace("Marc", "Pau"));
        String question = colla.preview(FILE, "")
                .body("questions[0].person.inRoster", equalTo(false))
                .extract()
                .path("questions[0].id");

        colla.upload(FILE, "yes=" + question).body("status", equalTo("applied"));

        assertThat(marc.opens()).isEqualTo("Marc");
    }

    @Test
    void anUploadIsRefusedIfTheRosterHasChangedSinceItsPreview() {
        int seen = colla.with(FILE).preview(FILE, "").extract().path("version");
        colla.add("Ona", "enxaneta");

        colla.request()
                .header("If-Match", seen)
                .body(FILE)
                .post("/uploads")
                .then()
                .spec(problem(412, "stale-version"));
    }

    @Test
    void noUploadUndoesAnErasureUntilThePersonIsAddedByHand() {
        String file = "Nom;Cognoms;Malnom;Posicions\nGaspar;Fontcuberta;Xino;\nEva;Mas;;baixos\n";
        colla.with(file).post("/erasures", Map.of("name", "gaspar fontcuberta")).body("people", equalTo(1));

        colla.upload(file, "").body("people", equalTo(1), "problems.find { it.code == 'erased' }.line", equalTo(2));
        colla.upload("Gàspar Fontcuberta: dosos\nEva Mas: baixos", "").body("people", equalTo(1));
        assertThat(Sql.everything()).doesNotContain("Fontcuberta", "Xino");

        colla.add("Xino", "dosos");
        colla.upload(file, "").body("people", equalTo(2), "problems.code", not(hasItem("erased")));
        colla.request().delete();
    }

    @Test
    void anErasureTakesTheOneNamesakeWhoIsMeant() {
        String earlier = colla.with(FILE).idOf("Marc");
        CollaClient child = colla.with(FILE.replace("Marc", "Pau")).with(FILE).linkOf("Marc");
        colla.post("/lookup", Map.of("name", "marc"))
                .body("status", equalTo(List.of("member", "former")), "link", equalTo(List.of(true, false)));
        colla.post("/erasures", Map.of("name", "marc")).spec(problem(409, "ambiguous-name"));
        colla.post("/erasures", Map.of("name", "Pau", "person", earlier)).spec(problem(404, "person-not-found"));

        colla.post("/erasures", Map.of("name", "Marc", "person", earlier)).body("people", equalTo(3));

        colla.request().get("/people?version=1").then().body("name", not(hasItem("Marc")));
        colla.with(FILE);
        assertThat(child.opens()).isEqualTo("Marc");
    }

    @Test
    void someoneWhoIsAddedByHandComesBackByAFullNameOrByAnAnswer() {
        CollaClient eva = colla.with(FILE).linkOf("Eva Mas");
        CollaClient marc = colla.linkOf("Marc");
        String id = colla.idOf("Marc");
        colla.upload("Iu Roca: dosos", "confirm=true");

        colla.post("/people", Map.of("name", "Eva Mas", "positions", List.of(), "isNew", true));
        colla.add("Marc", "enxaneta");
        assertThat(Arrays.asList(eva.opens(), marc.opens())).containsOnlyNulls();

        colla.post("/erasures", Map.of("name", "Eva Mas"));
        colla.add("Eva Mas", "baixos");
        colla.post("/people", Map.of("name", "Marc Puig", "positions", List.of(), "returning", id))
                .statusCode(200);
        assertThat(List.of(eva.opens(), marc.opens())).containsExactly("Eva Mas", "Marc Puig");
    }

    @Test
    void theLinkOfSomeoneWhoLeftCanBeRevoked() {
        List<CollaClient> links = List.of(colla.with(FILE).linkOf("Eva Mas"), colla.linkOf("Marc"));
        String marc = colla.idOf("Marc");
        colla.upload("Iu Roca: dosos", "confirm=true");
        colla.request()
                .get("/member-tokens")
                .then()
                .body("name", equalTo(List.of("Eva Mas", "Marc")), "inRoster", equalTo(List.of(false, false)));

        colla.request().delete("/people/Eva Mas/token").then().statusCode(204);
        colla.request().delete("/member-tokens/" + marc).then().statusCode(204);

        colla.request().post("/versions/1/restore").then().body("people", equalTo(3));
        assertThat(links).extracting(CollaClient::opens).containsOnlyNulls();
    }

    @Test
    void aNewTokenCanEndAllThatTheOldOneCouldHand() {
        CollaClient marc = colla.with(FILE).linkOf("Marc");

        CollaClient team =
                colla.withToken(colla.request().post("/token?ends=read-token").path("token"));
        colla.withToken(colla.readToken()).request().get().then().spec(problem(401, "wrong-token"));
        assertThat(marc.opens()).isEqualTo("Marc");

        team.request().post("/token?ends=all").then().statusCode(200);
        assertThat(marc.opens()).isNull();
    }

    @Test
    void anyMemberNumberThatCanBeTypedSurvivesAnExport() {
        List<String> numbers = List.of("#45", "A", "0", "-", "7.0", "=1", "\"8\"", "no", "12345678Z", "009");
        numbers.forEach(number -> colla.post(
                        "/people",
                        Map.of(
                                "name",
                                "Eva" + "a".repeat(numbers.indexOf(number)),
                                "positions",
                                List.of("baixos"),
                                "memberNumber",
                                number))
                .statusCode(200));

        for (String route : List.of("/export?format=csv", "/export?format=xlsx", "/people")) {
            CollaClient copy = CollaClient.create();
            copy.outcome(copy.send(colla.request().get(route).asByteArray())).body("problems", equalTo(List.of()));
            assertThat(copy.people()).extracting("memberNumber").as(route).isEqualTo(numbers);
        }
    }
}
