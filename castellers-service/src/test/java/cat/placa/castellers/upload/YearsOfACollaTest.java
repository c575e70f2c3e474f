package cat.placa.castellers.upload;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.castellers.CollaClient;
import cat.placa.castellers.upload.Spreadsheet.Human;
import cat.placa.devkit.testing.NeedsKafka;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Plays a colla's years at random, and holds the service to a model that knows who is who. */
@QuarkusTest
@NeedsKafka
class YearsOfACollaTest {
    private static final int MONTHS = 24;

    private final Map<Object, Human> owners = new HashMap<>();
    private final Map<Human, CollaClient> links = new HashMap<>();
    private final Set<Human> erased = new HashSet<>();

    private Random random;
    private Spreadsheet sheet;
    private CollaClient colla;
    private Map<Human, Map<String, Object>> roster;

    /** Nine seeds give each way of naming with each way of numbering. {@code -Dplaca.seeds} asks for more. */
    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("placa.seeds", 9));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nobodyBecomesSomebodyElseAndNothingIsLostUntold(int seed) {
        random = new Random(seed);
        sheet = new Spreadsheet(
                Spreadsheet.Naming.values()[seed % 3], Spreadsheet.Numbering.values()[seed / 3 % 3], random);
        colla = CollaClient.create();
        roster = Map.of();

        for (int month = 0; month < MONTHS; month++) {
            changeTheSheet();
            upload();
            for (int edit = random.nextInt(4); edit > 0 && roster.size() > 3; edit--) {
                changeByHand();
                readRoster();
            }
            links.forEach((human, link) -> assertThat(link.opens())
                    .as("the link of %s", human.mark)
                    .isEqualTo(roster.containsKey(human) ? nameOf(human) : null));
        }

        assertThat(links).isNotEmpty();
    }

    private void changeTheSheet() {
        for (int change = random.nextInt(4); change > 0 || sheet.rows.size() < 6; change--) {
            switch (sheet.rows.size() < 6 ? 0 : random.nextInt(5)) {
                case 0 -> sheet.join(roster.keySet());
                case 1 -> sheet.list(sheet.pick(sheet.everyone), roster.keySet());
                case 2 -> sheet.pick(sheet.rows).withoutAccents ^= true;
                case 3 -> Collections.swap(sheet.rows, 0, random.nextInt(sheet.rows.size()));
                default -> sheet.rows.remove(sheet.pick(sheet.rows));
            }
        }
    }

    private void upload() {
        String file = sheet.text();
        boolean keep = random.nextBoolean();
        // An answer to a question that is not asked does no harm.
Set<String> yes = new TreeSet<>(Set.of("unasked"));
 Set<String> no = new TreeSet<>(Set.of("stale"));
        Supplier<String> query = () ->
                "edits=%s&yes=%s&no=%s".formatted(keep ? "keep" : "undo", String.join(",", yes), String.join(",", no));
        JsonPath preview = colla.preview(file, query.get()).extract().jsonPath();
        while (!preview.getList("questions").isEmpty()) {
            boolean isRight = preview.get("questions[0].person") == null
                    || owners.get(preview.get("questions[0].person.id"))
                            == sheet.onLine(preview.getInt("questions[0].line"));
            assertThat((isRight ? yes : no).add(preview.getString("questions[0].id")))
                    .isTrue();
            preview = colla.preview(file, query.get()).extract().jsonPath();
        }

        JsonPath upload = colla.upload(file, query.get()).extract().jsonPath();

        assertThat(upload.getList("problems")).isEqualTo(preview.getList("problems"));
        assertThat(upload.getString("status"))
                .as("%s", upload.getList("problems"))
                .isEqualTo("applied");
        assertThat(JsonPath.from(colla.dictionary()).getMap("")).isEqualTo(preview.getMap("positions"));
        JsonPath difference = colla.request()
                .get("/versions/{n}/difference", upload.getInt("version"))
                .jsonPath();
        for (String part : List.of("removed", "changed", "added.name")) {
            assertThat(difference.getList(part)).isEqualTo(preview.getList("changes." + part));
        }
        Map<Human, Map<String, Object>> before = roster;
        readRoster();
        assertThat(roster.keySet()).noneMatch(erased::contains);
        List<Integer> leftOut = upload.getList("problems.findAll { it.code in ['erased', 'edit-kept'] }.line");
        assertThat(sheet.rows)
                .allMatch(human -> roster.containsKey(human) || leftOut.contains(sheet.rows.indexOf(human) + 2));
        String told = upload.getList("problems.findAll { it.code in ['edit-undone', 'leaves-with-history'] }.message")
                .toString();
        before.forEach((human, person) -> requireKeptOrTold(human, person, told, keep));
    }

    /** The sheet has no heights, injuries, "segons" or names with "Petit", so all of those were typed. */
    private void requireKeptOrTold(Human human, Map<String, Object> before, String told, boolean keep) {
        Function<Map<String, Object>, List<Object>> undoable = person -> List.of(
                ((List<?>) person.get("positions")).contains("segons"),
                person.get("name").toString().startsWith("Petit"));
        boolean hasEdits = undoable.apply(before).contains(true);
        Map<String, Object> after = roster.get(human);
        if (after != null) {
            assertThat(after)
                    .containsEntry("height", before.get("height"))
                    .containsEntry("injured", before.get("injured"));
        }
        if (after != null && keep) {
            assertThat(undoable.apply(after)).isEqualTo(undoable.apply(before));
        } else if (hasEdits || (after == null && (before.get("height") != null || links.containsKey(human)))) {
            assertThat(told).contains("'" + before.get("name") + "'");
        }
    }

    private void changeByHand() {
        Human human = sheet.pick(List.copyOf(roster.keySet()));
        Map<String, Object> person = new HashMap<>(roster.get(human));
        person.remove("id");
        switch (random.nextInt(12)) {
            case 0 -> person.put("height", 100 + random.nextInt(60));
            case 1 -> person.put("injured", !(Boolean) person.get("injured"));
            case 2 -> person.put("positions", List.of("pinya", "segons", human.mark));
            case 3 -> person.put("name", "Petit " + human.mark);
            case 4 -> {
                colla.request().delete("/people/{name}", nameOf(human)).then().statusCode(200);
                return;
            }
            case 5 -> {
                restore();
                return;
            }
            case 6 -> {
                erase(human);
                return;
            }
            default -> {
                links.put(human, colla.linkOf(nameOf(human)));
                return;
            }
        }
        colla.edit(nameOf(human), person).statusCode(200);
    }

    private void restore() {
        int version = Math.max(1, colla.version() - random.nextInt(6));
        List<Human> then = idsIn(version).stream().map(owners::get).toList();
        if (then.stream().noneMatch(human -> sheet.rows.stream().anyMatch(row -> sheet.areAlike(human, row)))) {
            colla.request().post("/versions/{n}/restore", version).then().statusCode(200);
        }
    }

    private void erase(Human human) {
        Object id = roster.get(human).get("id");
        List<Integer> versions = IntStream.rangeClosed(Math.max(1, colla.version() - 8), colla.version())
                .boxed()
                .toList();
        List<List<Object>> others = versions.stream()
                .map(this::idsIn)
                .map(ids -> ids.stream().filter(other -> !other.equals(id)).toList())
                .toList();

        colla.post("/erasures", Map.of("name", nameOf(human))).statusCode(200);

        assertThat(versions.stream().map(this::idsIn)).isEqualTo(others);
        erased.add(human);
    }

    private List<Object> idsIn(int version) {
        return colla.request().get("/people?version=" + version).jsonPath().getList("id");
    }

    private void readRoster() {
        roster = new LinkedHashMap<>();
        for (Map<String, Object> person : colla.people()) {
            Human human = sheet.marked((List<?>) person.get("positions"));
            assertThat(owners.computeIfAbsent(person.get("id"), first -> human).mark)
                    .as("the owner of an id")
                    .isEqualTo(human.mark);
            assertThat(roster.put(human, person)).isNull();
        }
    }

    private String nameOf(Human human) {
        return (String) roster.get(human).get("name");
    }
}
