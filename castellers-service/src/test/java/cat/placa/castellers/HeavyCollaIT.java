package cat.placa.castellers;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.AtOnce;
import cat.placa.devkit.testing.NeedsKafka;
import cat.placa.devkit.testing.RawHttp;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.restassured.http.ContentType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Colles with as much history as the limits allow, in a process whose heap is only 256 MB. */
@QuarkusIntegrationTest
@NeedsKafka
class HeavyCollaIT {
    private static final int CASTELLS_IN_A_GATHERING = 50;

    @Test
    void someoneWhoStoodIn8800LineupsIsErased() {
        CollaClient colla = CollaClient.create().with("Ona baixos");
        List<Map<String, Object>> nucleus = IntStream.range(0, 99)
                .mapToObj(i -> Map.<String, Object>of("position", "x".repeat(190) + i, "count", 1))
                .toList();
        colla.request()
                .contentType(ContentType.JSON)
                .body(Map.of(
                        "trunk", List.of(Map.of("position", "baixos", "floor", 1, "count", 1)), "nucleus", nucleus))
                .put("/castells/heavy")
                .then()
                .statusCode(200);
        SavedCastell first = SavedCastell.trunkOf("heavy", colla);
        String ona = colla.idOf("Ona");
        repeat(first, 8800 / CASTELLS_IN_A_GATHERING);
        assertThat(placesOf(ona)).isEqualTo(8801);

        colla.post("/erasures", Map.of("name", "Ona")).statusCode(200);

        assertThat(placesOf(ona)).isZero();
        assertThat(first.revision()).isEqualTo(2);
    }

    @Test
    void aMemberReadsTwentyGatheringsOfFiftyPublishedCastells() {
        SavedCastell first = SavedCastell.withPinya("4d8", SavedCastell.sampleRoster());
        CollaClient member = first.colla().linkOf(first.nameAt("baixos.1.1"));
        repeat(first, 20);
        Sql.run("delete from gathering where id = ?::uuid", first.gathering());

        assertThat(AtOnce.run(4, i -> countInAnswer(member, "/me", "\"outline\"")))
                .containsOnly(1000L);
    }

    @Test
    void aSeasonHasEveryMemberAndLoadsNoGuest() {
        CollaClient colla = CollaClient.create()
                .with(IntStream.range(0, 501).mapToObj("P%d pinya\n"::formatted).collect(Collectors.joining()));
        Sql.run("""
                with added as (
                    insert into gathering select gen_random_uuid(), ?::uuid, 'REHEARSAL', now() from generate_series(1, 2500)
                    returning id)
                insert into attendance select id, gen_random_uuid(), 'YES', true from added, generate_series(1, 200)""", colla.id());

        assertThat(AtOnce.run(4, i -> countInAnswer(colla, "/season", "\"places\"")))
                .containsOnly(501L);
    }

    @Test
    void aPageOfUploadsWithAThousandProblemsEachIsListed() {
        CollaClient colla = CollaClient.create();
        Sql.run("""
                insert into upload (id, colla_id, uploaded_at, status, outcome_published, problems)
                select gen_random_uuid(), ?::uuid, now(), 'REJECTED', true, (
                    select jsonb_agg(jsonb_build_object(
                        'line', line, 'fault', 'NAME_TOO_LONG', 'arguments', array[repeat('x', 240), '200']))
                    from generate_series(1, 1000) line)
                from generate_series(1, 100)""", colla.id());

        assertThat(AtOnce.run(4, i -> countInAnswer(colla, "/uploads", "name-too-long")))
                .containsOnly(100_000L);
    }

    @Test
    void bodiesOfTinyObjectsAreRefusedSideBySide() {
        byte[] body = ("{\"name\": [" + "{\"\":{}},".repeat(130_000) + "{}]}").getBytes(StandardCharsets.UTF_8);

        AtOnce.run(
                16,
                i -> given().body(new ByteArrayInputStream(body))
                        .post("/api/v1/colles")
                        .then()
                        .spec(problem(400, "invalid-field")));
    }

    /** Adds gatherings that are full of published copies of a line-up. */
    private static void repeat(SavedCastell castell, int gatherings) {
        Sql.run("""
                with original as (select * from lineup where id = ?::uuid),
                gatherings as (
                    insert into gathering
                    select gen_random_uuid(), ?::uuid, 'REHEARSAL', now() + interval '1 day' from generate_series(1, ?)
                    returning id),
                copies as (
                    insert into lineup
                    select gen_random_uuid(), g.id, castell, place, 1, blueprint, true
                    from original, gatherings g, generate_series(1, ?) place
                    returning id)
                insert into placement
                select copies.id, slot, person_id, position, pinned
                from copies, original join placement on lineup_id = original.id""", castell.id(), castell.colla().id(), gatherings, CASTELLS_IN_A_GATHERING);
    }

    private static int placesOf(String person) {
        return Sql.run("select slot from placement where person_id = ?::uuid", person)
                .size();
    }

    /** The answers are too large for REST Assured to hold. */
    private static long countInAnswer(CollaClient caller, String route, String text) {
        try (Socket socket = RawHttp.begin(
                        caller.port(),
                        "GET /api/v1/colles/" + caller.id() + route,
                        new byte[0],
                        "Authorization: Bearer " + caller.token());
                Scanner answer = new Scanner(socket.getInputStream(), StandardCharsets.UTF_8)) {
            assertThat(answer.nextLine()).startsWith("HTTP/1.1 200");
            return answer.useDelimiter(",")
                    .tokens()
                    .filter(field -> field.contains(text))
                    .count();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
