package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import cat.placa.devkit.lab.Program;
import cat.placa.devkit.stack.Database;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** The faults in which something stays up and stops working. Each must heal with no operator, while the others go on. */
final class Hangs {
    private static final int HEALING_SECONDS = 60;

    /** A pool and a listener for each of four replicas, one more set left behind by a blackhole, and the drill's own. */
    private static final int MOST_BACKENDS = 5 * 21 + 2;

    private final Cluster cluster;
    private final History history;

    Hangs(Cluster cluster, History history) {
        this.cluster = cluster;
        this.history = history;
    }

    void freezeReplica() throws SQLException {
        Cluster.Replica frozen = cluster.replicas(Cluster.CASTELLERS).get(0);
        Api root = Api.of(cluster.process(cluster.replicas(Cluster.CASTELLERS).get(1)));
        Api other = root.create("/colles", Map.of("name", "Other"));
        Api colla = root.create("/colles", Map.of("name", "Stuck"));
        colla.post("/people", Map.of("name", "Ona", "positions", List.of("dosos")));
        String gathering = colla.post(
                        "/gatherings",
                        Map.of("kind", "rehearsal", "startsAt", Instant.now().toString()))
                .get("id")
                .asText();
        HttpRequest.Builder checkIn = colla.request(
                "PUT",
                "/gatherings/%s/attendance/%s"
                        .formatted(
                                gathering, colla.get("/people").findValue("id").asText()),
                Map.of("present", true));

        stopWithTheLock(
                frozen,
                "gathering",
                gathering,
                colla.at(frozen.address())
                        .request("POST", "/gatherings/" + gathering + "/castells", Map.of("castell", "pd4")),
                () -> signal("STOP", frozen));
        String upload = upload(colla);
        List<CompletableFuture<Integer>> checkIns = new ArrayList<>();
        awaitHealing("the colla", cluster.postgres().superuser(), () -> {
            checkIns.add(send(checkIn));
            history.expect(statusOf(other, upload(other), 15).equals("applied"), "Another colla's upload was held up");
            return hasSuccess(checkIns) && statusOf(colla, upload, 0).equals("applied");
        });
        expectOnlySuccessOr503(checkIns);

        signal("CONT", frozen);
        awaitHealing("the replica", cluster.postgres().superuser(), () -> isWell(frozen));
        cluster.putInService(frozen);
    }

    void blackholeReplica() throws SQLException {
        Cluster.Replica cutOff = cluster.replicas(Cluster.BATTLESHIP).get(0);
        Api root = Api.of(cluster.process(cluster.replicas(Cluster.BATTLESHIP).get(1)));
        JsonNode created = root.post("/games", Map.of("opponent", "human"));
        Api game = root.resource("/games", created);
        Map<String, JsonNode> invite = Map.of("invite", created.get("invite"));

        stopWithTheLock(
                cutOff,
                "game",
                created.get("id").asText(),
                game.at(cutOff.address()).request("POST", "/join", invite),
                cluster.network()::blackhole);
        Instant start = Instant.now();
        long uptime = uptime();
        List<CompletableFuture<Integer>> joins = new ArrayList<>();
        awaitHealing("the game", cluster.postgres().superuser(), () -> {
            joins.add(send(game.request("POST", "/join", invite).header("Idempotency-Key", "one-key-for-every-try")));
            history.expect(
                    send(root.request("POST", "/games", Map.of("opponent", "computer")))
                                    .join()
                            == 201,
                    "Another game was held up");
            return hasSuccess(joins);
        });
        expectOnlySuccessOr503(joins);
        history.expect(
                uptime() - uptime > 0.9 * Duration.between(start, Instant.now()).toMillis(),
                "The games' clocks stopped");

        cluster.network().reconnect();
        awaitHealing("the replica", cluster.postgres().superuser(), () -> isWell(cutOff));
        cluster.putInService(cutOff);
    }

    void switchOver() throws IOException, SQLException {
        Database standby = cluster.addStandby().superuser();
        Database old = cluster.postgres().superuser();
        awaitHealing(
                "every replica, after the copy",
                old,
                () -> cluster.replicas().stream().allMatch(this::isWell));

        query(old, "alter system set default_transaction_read_only = on");
        query(old, "select pg_reload_conf()");
        Client.pause(500);
        await(
                old,
                "select count(*) = 0 from pg_stat_activity where backend_type = 'client backend' and xact_start < '%s'"
                        .formatted(query(old, "select now()")));
        await(
                standby,
                "select pg_last_wal_replay_lsn() >= '%s'".formatted(query(old, "select pg_current_wal_flush_lsn()")));
        query(standby, "select pg_promote()");

        awaitHealing(
                "every replica",
                standby,
                () -> query(standby, "select count(*) from pg_stat_activity where application_name like '% listener'")
                                .equals(String.valueOf(cluster.replicas().size()))
                        && cluster.replicas().stream().allMatch(this::isWell));
    }

    /** Makes the request wait for a row, stops its replica, and then lets it have the row. */
    private void stopWithTheLock(
            Cluster.Replica replica, String table, String id, HttpRequest.Builder request, Runnable stop)
            throws SQLException {
        Database database = cluster.database(replica.service());
        try (Connection holder = database.connect();
                Statement sql = holder.createStatement()) {
            holder.setAutoCommit(false);
            String row = "select from %s where id = '%s' for update".formatted(table, id);
            ResultSet backend = sql.executeQuery("select pg_backend_pid() from (%s) locked".formatted(row));
            backend.next();
            var unused = send(request);
            await(
                    database,
                    "select count(*) > 0 from pg_stat_activity where %d = any(pg_blocking_pids(pid))"
                            .formatted(backend.getInt(1)));
            cluster.takeOutOfService(replica);
            stop.run();
            holder.rollback();
            Client.pause(1000);
            history.expect(!sql.executeQuery(row + " skip locked").next(), "The stopped replica holds no lock");
        }
    }

    private void awaitHealing(String what, Database primary, BooleanSupplier isHealed) {
        Instant start = Instant.now();
        int most = 0;
        long seconds;
        boolean healed;
        do {
            Client.pause(1000);
            most = Math.max(
                    most,
                    Integer.parseInt(query(
                            primary, "select count(*) from pg_stat_activity where backend_type = 'client backend'")));
            healed = isHealed.getAsBoolean();
            seconds = Duration.between(start, Instant.now()).toSeconds();
        } while (!healed && seconds < HEALING_SECONDS);
        System.out.printf(
                "  %s: %s after %d s, with at most %d backends%n",
                what, healed ? "healed" : "not healed", seconds, most);
        history.expect(healed, "A hang did not heal: " + what);
        history.expect(most <= MOST_BACKENDS, "There were %d backends".formatted(most));
    }

    /** Whether it can write, and its listener hears. */
    private boolean isWell(Cluster.Replica replica) {
        String metrics = Api.send(
                        new Api(replica.address(), "/q", "").request("/metrics"), HttpResponse.BodyHandlers.ofString())
                .body();
        return metrics.contains("placa_database_writable 1.0") && metrics.contains("placa_listener_hearing 1.0");
    }

    private void expectOnlySuccessOr503(List<CompletableFuture<Integer>> answers) {
        Set<Integer> statuses = answers.stream().map(CompletableFuture::join).collect(Collectors.toSet());
        history.expect(Set.of(200, 503).containsAll(statuses), "Requests that met the lock got " + statuses);
    }

    private void signal(String name, Cluster.Replica replica) {
        Program.run(
                "sh",
                "-c",
                "kill -%s %d".formatted(name, cluster.process(replica).process().pid()));
    }

    private long uptime() {
        return Long.parseLong(query(cluster.database(Cluster.BATTLESHIP), "select millis from uptime"));
    }

    private static boolean hasSuccess(List<CompletableFuture<Integer>> answers) {
        return answers.stream().anyMatch(answer -> answer.getNow(0) == 200);
    }

    private static String upload(Api colla) {
        return colla.post("/uploads", "Ona dosos\nIu vents".getBytes(StandardCharsets.UTF_8))
                .get("id")
                .asText();
    }

    private static String statusOf(Api colla, String upload, int waitSeconds) {
        return colla.get("/uploads/%s?wait=%d".formatted(upload, waitSeconds))
                .get("status")
                .asText();
    }

    private static CompletableFuture<Integer> send(HttpRequest.Builder request) {
        return Api.HTTP
                .sendAsync(request.build(), HttpResponse.BodyHandlers.discarding())
                .thenApply(HttpResponse::statusCode);
    }

    private static void await(Database database, String condition) {
        for (int tenth = 0; !query(database, condition).equals("t"); tenth++) {
            if (tenth == 10 * HEALING_SECONDS) {
                throw new IllegalStateException("Never true: " + condition);
            }
            Client.pause(100);
        }
    }

    /** The first value of the answer, if there is one. */
    private static String query(Database database, String statement) {
        try (Connection connection = database.connect();
                Statement sql = connection.createStatement()) {
            return sql.execute(statement) && sql.getResultSet().next()
                    ? sql.getResultSet().getString(1)
                    : "";
        } catch (SQLException e) {
            throw new IllegalStateException(statement, e);
        }
    }
}
