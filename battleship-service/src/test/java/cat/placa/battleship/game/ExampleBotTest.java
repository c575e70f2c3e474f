package cat.placa.battleship.game;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ExampleBotTest {
    @Test
    void theBotInTheDocsPlaysAWholeGame() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process bot = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "../docs/Bot.java", "http://127.0.0.1:" + RestAssured.port)
                .redirectErrorStream(true)
                .start();

        assertThat(new String(bot.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .containsPattern("The winner is: (you|opponent)");
        assertThat(bot.waitFor()).isZero();
    }
}
