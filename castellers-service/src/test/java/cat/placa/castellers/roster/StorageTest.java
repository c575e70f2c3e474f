package cat.placa.castellers.roster;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.Operator;
import cat.placa.castellers.colla.CollaRetention;
import cat.placa.castellers.gathering.GatheringClient;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What is stored once, and what retention deletes. */
@QuarkusTest
@NeedsKafka
class StorageTest {
    /** With numbers, since a bare name that comes back is someone new. */
    private static final String HEADER = "Nom;Posicions;Núm. soci\n";

    private static final String FIRST =
            HEADER + "Ona;dosos;1\nPau;baixos;2\nIu;vents;3\nBru;baixos;4\nRoc;pinya;5\nEva;pinya;6\n";
    private static final String SECOND = HEADER + "Ona;segons;1\nLaia;enxaneta;7\n";
    private static final Duration YEAR = Duration.ofDays(365);

    @Inject
    RosterRetention retention;

    @Inject
    CollaRetention colles;

    private CollaClient colla;

    @BeforeEach
    void createColla() {
        colla = CollaClient.create().with(FIRST);
    }

    @Test
    void aRosterThatIsUploadedOrRestoredAgainStoresNoRow() {
        colla.with(SECOND).with(FIRST).with(SECOND);
        restore(1).body("version", equalTo(5), "people", equalTo(6));
        assertThat(rows()).isEqualTo(8);
        assertThat(List.of(people(3), people(5))).containsOnly(people(1));
        assertThat(people(4)).isEqualTo(people(2));
    }

    @Test
    void undoingAnEditStoresOnlyWhatItChanged() {
        colla.add("Nil", "vents").statusCode(200);
        restore(1);
        restore(2);
        assertThat(rows()).isEqualTo(9);
        assertThat(people(3)).isEqualTo(people(1));
        assertThat(people(4)).isEqualTo(people(2)).contains("Nil");
    }

    @Test
    void erasingSomeoneDoesNotBringBackTheirNamesake() {
        colla.request()
                .body(Map.of("name", "Aina", "positions", List.of()))
                .put("/people/Ona")
                .then()
                .statusCode(200);
        colla.add("Ona", "vents").statusCode(200);
        restore(1);
        colla.post("/erasures", Map.of("name", "Aina")).body("people", equalTo(5));
        assertThat(people(5)).doesNotContain("Ona");
        assertThat(sql("select count(fingerprint) from roster_version")).containsExactly("0");
    }

    @Test
    void noChangeAltersAnEarlierVersion() {
        Random random = new Random(1);
        List<String> versions = new ArrayList<>(List.of(people(1)));
        for (int step = 0; step < 40; step++) {
            int earlier = random.nextInt(versions.size());
            switch (random.nextInt(4)) {
                case 0 ->
                    colla.upload(random.nextBoolean() ? FIRST : SECOND, "confirm=true")
                            .body("status", equalTo("applied"));
                case 1 -> colla.add("P" + random.nextInt(3), "p" + step).statusCode(200);
                default -> {
                    restore(earlier + 1);
                    assertThat(people(versions.size() + 1)).isEqualTo(versions.get(earlier));
                }
            }
            versions.add(people(versions.size() + 1));
        }
        assertThat(IntStream.rangeClosed(1, versions.size()).mapToObj(this::people))
                .isEqualTo(versions);
    }

    @Test
    void byDefaultNothingIsDeleted() {
        colla.with(SECOND);
        sql("update roster_version set created_at = '1990-01-01'");
        retention.cleanUp();
        assertThat(people(1)).contains("Pau");
    }

    @Test
    void anExpiredVersionIsGoneButNotWhatALaterOneShares() {
        colla.with(SECOND).with(FIRST);
        String current = people(3);
        retention.expireVersions(UUID.fromString(colla.id()), 1, YEAR);
        retention.deleteExpiredPeople();
        assertThat(rows()).as("while a request may still be reading them").isEqualTo(8);
        deleteExpiredPeople();

        assertThat(rows()).isEqualTo(6);
        assertThat(people(3)).isEqualTo(current);
        colla.request().get("/versions").then().body("version", equalTo(List.of(3)));
        colla.request().post("/versions/2/restore").then().spec(problem(404, "version-not-found", "no longer"));
        colla.with(SECOND);
        assertThat(people(4)).contains("Laia");
    }

    @Test
    void theCurrentVersionNeverExpiresAndASavedLineupKeepsItsNames() {
        String gathering = "/gatherings/" + GatheringClient.tomorrow(colla).id();
        List<String> ids = colla.request().get("/people").path("id");
        ids.forEach(id -> colla.request().body(Map.of("present", true)).put(gathering + "/attendance/" + id));
        String lineup = colla.post(gathering + "/castells", Map.of("castell", "pd4"))
                .statusCode(201)
                .extract()
                .path("id");
        String placed = colla.request().get(gathering + "/castells/" + lineup).path("slots.find { it.name }.name");
        colla.upload("Laia enxaneta", "confirm=true").body("status", equalTo("applied"));
        sql("update roster_version set created_at = '1990-01-01'");
        retention.expireVersions(Integer.MAX_VALUE, YEAR.multipliedBy(20));
        deleteExpiredPeople();

        assertThat(rows()).isLessThan(7);
        assertThat(people(2)).contains("Laia");
        colla.request().get(gathering + "/castells/" + lineup).then().body("slots.name", hasItem(placed));
    }

    @Test
    void aCollaIsDeletedOnlyIfNeitherItsRosterNorItsGatheringsAreRecent() {
        CollaClient gathers = CollaClient.create();
        GatheringClient.tomorrow(gathers);
        CollaClient unused = CollaClient.create();
        Stream.of(colla, gathers, unused)
                .forEach(old -> Sql.run("update colla set created_at = '1990-01-01' where id = ?::uuid", old.id()));
        colles.deleteUnusedFor(YEAR.multipliedBy(20));

        colla.request().get().then().statusCode(200);
        gathers.request().get().then().statusCode(200);
        unused.request().get().then().spec(problem(404, "colla-not-found"));
    }

    @Test
    void noCollaIsCreatedPastTheQuota() {
        Sql.run("""
        insert into colla (id, name, token_hash, read_token_hash, synonyms, version)
        select gen_random_uuid(), 'filler', '', '', '{}', 0 from generate_series(1, 2999 - (select count(*) from colla))""");
        try {
            CollaClient.create();
            given().header("Authorization", "Bearer " + Operator.TOKEN)
                    .body(Map.of("name", "One more"))
                    .post("/api/v1/colles")
                    .then()
                    .spec(problem(409, "too-many-colles", "3000"));
        } finally {
            Sql.run("delete from colla where name = 'filler'");
        }
    }

    private void deleteExpiredPeople() {
        sql("update roster_version set expired_at = expired_at - interval '1 hour'");
        retention.deleteExpiredPeople();
    }

    private ValidatableResponse restore(int version) {
        return colla.request().post("/versions/{n}/restore", version).then().statusCode(200);
    }

    private String people(int version) {
        return colla.request()
                .get("/people?version=" + version)
                .then()
                .statusCode(200)
                .extract()
                .asString();
    }

    private int rows() {
        return Integer.parseInt(sql("select count(*) from person").get(0));
    }

    private List<String> sql(String statement) {
        return Sql.run(statement + " where colla_id = ?::uuid", colla.id());
    }
}
