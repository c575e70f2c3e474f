package cat.placa.chess;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.testing.Engine;
import cat.placa.devkit.testing.Tab;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusIntegrationTest
class OtherBrowsersIT {
    @ParameterizedTest
    @EnumSource
    void findsTheMateInAPastedPositionAndPlaysIt(Engine engine, @TempDir Path home) throws Exception {
        try (Tab tab = engine.start(home)) {
            tab.open("/");
            tab.click("#setup-tab");
            tab.fill("#pasted", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
            tab.click("#paste-form button");
            tab.assertShows("[data-square=a1]", "white rook");
            assertThat(tab.styleOf("[data-square=a1]", "backgroundColor"))
                    .isNotEqualTo(tab.styleOf("[data-square=a2]", "backgroundColor"));

            tab.click("#play-tab");
            tab.press("Find the mate");
            tab.assertShows("#mate-notice", "White mates in 2 with Ra6.");
            tab.click("#mate-line button", "#");
            tab.assertShows("#verdict", "Checkmate: White wins");
        }
    }
}
