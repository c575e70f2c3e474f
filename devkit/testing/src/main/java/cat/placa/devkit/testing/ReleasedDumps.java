package cat.placa.devkit.testing;

import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** The packaged service starts on a release's dump, and answers as that release did. Flyway checks its checksums. */
public final class ReleasedDumps {
    private ReleasedDumps() {}

    public static void assertOpensWhole(String release, Map<String, String> otherSettings) throws IOException {
        Database database = TestServers.database("released_" + release);
        Sql.script(database, ReleasedData.file(release + ".sql"));
        Map<String, String> settings = new HashMap<>(otherSettings);
        settings.putAll(database.settings());

        try (LocalService service = TestServers.replica(settings)) {
            for (JsonNode read : ReleasedData.reads(release)) {
                ReleasedData.assertAnswers(service.port(), read);
            }
        }
    }
}
