package cat.placa.battleship.contest;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import cat.placa.battleship.board.rules.Cell;
import cat.placa.devkit.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
@Timeout(value = 90, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ContestSecrecyTest {
    // However they are turned, both have a ship in the centre and none in a corner.
    private static final String ON_THE_EDGE = "1,0,2,horizontal;2,2,1,horizontal";
    private static final String INSIDE = "1,1,2,horizontal;2,2,1,horizontal";
    private static final List<Integer> BOARDS = List.of(1, 2, 3, 4);

    /** Everything that was received before the end, and the standings after it. */
    private record Transcript(List<String> before, String after) {}

    @Test
    void nothingBeforeTheEndDependsOnUnhitShips() {
        Transcript one = play(ON_THE_EDGE);
        Transcript other = play(INSIDE);

        assertThat(one.before()).isEqualTo(other.before()).anyMatch(answer -> answer.contains("\"result\":\"sunk\""));
        assertThat(one.after()).contains("Rival").isNotEqualTo(other.after());
    }

    private static Transcript play(String fleet) {
        ContestClient teacher = ContestClient.organiser(BOARDS.size());
        Sql.run(
                "update contest_fleets set fleets = ? where contest_id = ?::uuid",
                (fleet + "\n").repeat(BOARDS.size()),
                teacher.id());
        ContestClient ada = teacher.join("Ada");
        ContestClient rival = teacher.join("Rival");
        List<String> received = new ArrayList<>();
        Stream.of(ada, teacher, teacher.watcher()).forEach(viewer -> received.addAll(everythingReadBy(viewer, rival)));
        received.add(text(teacher.does("/start")));
        teacher.awaitReferences();

        for (Cell cell : List.of(new Cell(0, 0), new Cell(2, 2), new Cell(2, 2), new Cell(5, 0), new Cell(4, 4))) {
            received.add(text(ada.shoot(BOARDS, cell.x(), cell.y())));
        }
        Stream.of(List.of(1, 1), List.of(1, 5), List.of(0))
                .forEach(boards -> received.add(text(ada.shoot(boards, 1, 1))));
        Stream.of(ada, teacher, teacher.watcher()).forEach(viewer -> received.addAll(everythingReadBy(viewer, rival)));

        // What the rival finds is still hidden from Ada.
        rival.sweep();
        received.addAll(everythingReadBy(ada, rival));

        teacher.does("/finish");
        return new Transcript(
                received.stream()
                        .map(ContestSecrecyTest::withoutAccidents)
                        .map(answer -> answer.replace(teacher.code(), "CODE"))
                        .toList(),
                withoutAccidents(text(ada.get("/standings"))));
    }

    private static List<String> everythingReadBy(ContestClient viewer, ContestClient rival) {
        List<String> answers = new ArrayList<>();
        Stream.of("", "/turn", "/standings", "/entries/" + rival.entry() + "/boards")
                .forEach(route -> answers.add(text(viewer.get(route))));
        answers.add(viewer.request().accept("text/csv").get("/standings").asString());
        try (Stream<String> tables = viewer.follow()) {
            answers.add(tables.findFirst().orElseThrow());
        }
        // The replica notices a closed stream at its next heartbeat, and takes only a few in tests.
        await().until(() ->
                !given().get("/q/metrics").asString().matches("(?s).*\\nbattleship_streams_open ([4-9]|\\d\\d).*"));
        return answers;
    }

    private static String text(ValidatableResponse answer) {
        return answer.extract().statusCode() + " " + answer.extract().asString();
    }

    /** Ids, the clock, and which way a ship of one cell points. */
    private static String withoutAccidents(String answer) {
        return answer.replaceAll("[0-9a-f-]{36}|\"secondsLeft\":\\d+|(?<=\"length\":1,)\"orientation\":\"\\w+\"", "…");
    }
}
