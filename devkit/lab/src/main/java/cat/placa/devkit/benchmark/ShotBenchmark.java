package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.lab.Program;
import cat.placa.devkit.stack.Database;
import cat.placa.devkit.stack.LocalService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;

/** Durable shots through HTTP, beside pgbench running the same statements on the same tables. */
final class ShotBenchmark {
    private static final int BOARDS = 1000;
    private static final int CONNECTIONS = 16;
    private static final int SECONDS = 4;
    /** On two busy cores the JIT compiler needs over two minutes to work through Hibernate. */
    private static final int WARM_UP_SECONDS = 180;

    private static final String STATEMENTS = """
            \\set n random(1, %d)
            begin;
            select id, hit_cells, shot_cells, shots, size, token_hash from board where id = md5(:n::text)::uuid for no key update \\gset
            select board_id, number, length, orientation, x, y from ship where board_id = :id;
            with damaged as (update board set shots = :shots::int + 1, shot_cells = :shot_cells, hit_cells = :hit_cells where id = :id returning id, shots)
            insert into shot (board_id, number, x, y, result, repeated) select id, shots, 2, 2, 'WATER', true from damaged;
            commit;
            """.formatted(BOARDS);

    private ShotBenchmark() {}

    static void run(Lab lab) throws IOException {
        Database database = lab.database("battleship");
        LocalService service = lab.service("battleship-service", database.settings());
        Path shots = script(lab, service);
        Program.run("psql", database.uri(), "-v", "ON_ERROR_STOP=1", "-c", """
                insert into board select md5(n::text)::uuid, sha256(''), 10, 0, '', '' from generate_series(1, %1$d) n;
                insert into ship select md5(n::text)::uuid, 0, 0, 0, 3, 'HORIZONTAL' from generate_series(1, %1$d) n""".formatted(BOARDS));
        Path statements = Files.writeString(lab.file("shot.sql"), STATEMENTS);
        Wrk.run(service.address(), shots, CONNECTIONS, WARM_UP_SECONDS);
        double[] rates = Measure.medians(
                1,
                5,
                () -> Wrk.run(service.address(), shots, CONNECTIONS, SECONDS).perSecond(),
                () -> Program.extractNumber(
                        Program.run(
                                "pgbench",
                                "-n",
                                "-M",
                                "prepared",
                                "-c",
                                CONNECTIONS,
                                "-T",
                                SECONDS,
                                "-f",
                                statements,
                                database.uri()),
                        "tps = ([\\d.]+)"));
        System.out.printf("  %.0f shots a second; pgbench %.0f; %.2fx%n", rates[0], rates[1], rates[0] / rates[1]);
    }

    /** Makes the boards, and a script that shoots at each in turn. */
    static Path script(Lab lab, LocalService service) throws IOException {
        return Wrk.script(lab.file("shots.lua"), IntStream.range(0, BOARDS).mapToObj(number -> {
            Api board = Api.of(service).create("/boards", Map.of("size", 10));
            board.post("/ships", Map.of("x", 0, "y", 0, "length", 3, "orientation", "horizontal"));
            return "'POST', '%s/shots', {Authorization = 'Bearer %s'}, '{\"x\": %d, \"y\": %d}'"
                    .formatted(board.prefix(), board.token(), number % 10, number / 10 % 10);
        }));
    }
}
