package cat.placa.devkit.clients;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.client.battleship.api.BoardsApi;
import cat.placa.client.battleship.model.Board;
import cat.placa.client.battleship.model.BoardShot;
import cat.placa.client.battleship.model.Cell;
import cat.placa.client.battleship.model.NewBoard;
import cat.placa.client.battleship.model.Orientation;
import cat.placa.client.battleship.model.Ship;
import cat.placa.client.battleship.model.ShotResult;
import cat.placa.client.castellers.api.CollesApi;
import cat.placa.client.castellers.api.RosterApi;
import cat.placa.client.castellers.api.UploadsApi;
import cat.placa.client.castellers.model.CreatedColla;
import cat.placa.client.castellers.model.NewColla;
import cat.placa.client.castellers.model.Receipt;
import cat.placa.client.castellers.model.Status;
import cat.placa.client.chess.api.ChecksApi;
import cat.placa.client.chess.model.CheckAnswer;
import cat.placa.client.chess.model.CheckQuery;
import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.TestServers;
import java.io.File;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The README's examples, through clients that know nothing but the committed OpenAPI documents. */
@NeedsPosixShell
class ReadmeExamplesIT {
    private static final Path ROOT = Path.of("../..");

    @Test
    void theBishopChecksTheBlackKing() throws Exception {
        try (LocalService service = TestServers.packaged(ROOT.resolve("chess-service"), Map.of())) {
            var client = new cat.placa.client.chess.ApiClient();
            client.updateBaseUri(service.address().toString());

            CheckAnswer answer = new ChecksApi(client)
                    .check(new CheckQuery()
                            .king("r")
                            .pieces(Map.of("R", List.of("e1"), "A", List.of("c3"), "r", List.of("h8"))));

            assertThat(answer.getSquare()).isEqualTo("c3");
            assertThat(answer.getCheckers()).containsExactly("c3");
        }
    }

    @Test
    void aShipOnANewBoardIsHit() throws Exception {
        try (LocalService service = TestServers.packaged(
                ROOT.resolve("battleship-service"),
                TestServers.database("battleship").settings())) {
            var client = new cat.placa.client.battleship.ApiClient();
            client.updateBaseUri(service.address().toString());
            Board board = new BoardsApi(client).createBoard(new NewBoard());
            BoardsApi boards = new BoardsApi(client.setRequestInterceptor(bearer(board.getToken())));

            boards.addShip(board.getId(), new Ship().x(0).y(0).length(3).orientation(Orientation.HORIZONTAL), null);
            BoardShot shot = boards.shootAtBoard(board.getId(), new Cell().x(1).y(0), null);

            assertThat(shot)
                    .isEqualTo(new BoardShot()
                            .result(ShotResult.HIT)
                            .repeated(false)
                            .shots(1)
                            .fleetSunk(false));
        }
    }

    @Test
    void aRosterBecomesADictionary() throws Exception {
        Map<String, String> settings =
                new HashMap<>(TestServers.database("castellers").settings());
        settings.put("kafka.bootstrap.servers", TestServers.kafka());
        try (LocalService service = TestServers.packaged(ROOT.resolve("castellers-service"), settings)) {
            var client = new cat.placa.client.castellers.ApiClient();
            client.updateBaseUri(service.address().toString());
            CreatedColla colla = new CollesApi(client).createColla(new NewColla().name("La Plaça"));
            client.setRequestInterceptor(bearer(colla.getToken()));
            UploadsApi uploads = new UploadsApi(client);
            File roster = ROOT.resolve("docs/colla.txt").toFile();

            Receipt receipt = uploads.uploadRoster(
                    colla.getId(),
                    roster,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null,
                    null);

            assertThat(uploads.readUpload(colla.getId(), receipt.getId(), 30).getStatus())
                    .isEqualTo(Status.APPLIED);
            assertThat(new RosterApi(client).readDictionary(colla.getId(), null))
                    .containsExactly(
                            Map.entry("dosos", List.of("Aina", "Guifré")),
                            Map.entry("pinya", List.of("Aina", "Guifré", "Núria")),
                            Map.entry("tresos", List.of("Guifré")));
        }
    }

    private static Consumer<HttpRequest.Builder> bearer(String token) {
        return request -> request.header("Authorization", "Bearer " + token);
    }
}
