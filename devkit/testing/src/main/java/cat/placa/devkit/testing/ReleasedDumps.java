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
        try (LocalService service = start(release, otherSettings)) {
            for (JsonNode read : ReleasedData.reads(release)) {
                ReleasedData.assertAnswers(service.port(), read);
            }
        }
    }

    /** The packaged service, on a database of its own that is restored from this dump. The caller closes it. */
    public static LocalService start(String dump, Map<String, String> otherSettings) {
        Map<String, String> settings = new HashMap<>(otherSettings);
        settings.putAll(restore(dump, "released_" + dump.replace('-', '_')).settings());
        return TestServers.replica(settings);
    }

    public static Database restore(String dump, String name) {
        Database database = TestServers.database(name);
        Sql.script(database, ReleasedData.file(dump + ".sql"));
        return database;
    }
}
