package cat.placa.castellers;

import static cat.placa.devkit.testing.ProblemResponses.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import cat.placa.devkit.stack.LocalService;
import cat.placa.devkit.testing.NeedsPosixShell;
import cat.placa.devkit.testing.TestServers;
import io.restassured.http.ContentType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A replica that can write no temporary file, as when the disk is full. */
@NeedsPosixShell
class TemporaryFolderIT {
    @Test
    void aWriteGetsItsLargeAnswerAndAReadIsToldToTryAgain(@TempDir Path scratch) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("tmp"));
        Map<String, String> settings =
                new HashMap<>(TestServers.database("no_folder").settings());
        settings.put("kafka.bootstrap.servers", TestServers.kafka());
        settings.put("kafka.group.id", "no-folder");
        settings.put("castellers.topics.uploads", "no-folder");
        settings.put("jdk.java.options", "-Djava.io.tmpdir=" + folder);
        List<String> words =
                IntStream.range(0, 500).mapToObj(i -> "x".repeat(190) + i).toList();

        try (LocalService replica = TestServers.replica(settings)) {
            CollaClient colla = CollaClient.createAt(replica.port());
            Files.move(folder, scratch.resolve("gone"));

            colla.request()
                    .contentType(ContentType.JSON)
                    .body(Map.of("synonyms", Map.of("baixos", words)))
                    .put("/synonyms")
                    .then()
                    .statusCode(200)
                    .body("synonyms.baixos", equalTo(words));

            colla.request().get("/synonyms").then().spec(problem(503, "busy"));
            assertThat(Files.readString(TestServers.replicaLog(replica.port())))
                    .contains("The temporary folder cannot be written to");
        }
    }
}
