package cat.placa.devkit.drill;

import cat.placa.devkit.lab.Api;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Sends concurrent edits to one colla and uploads to another. Each has a unique name, so that it can be traced. */
final class RosterWorkload implements Workload {
    private final Client client;
    private final History history;
    private final Api edited;
    private final Api uploadedTo;
    private final AtomicInteger next = new AtomicInteger();
    private final Map<String, History.Outcome> edits = new ConcurrentHashMap<>();
    private final Map<String, History.Outcome> uploads = new ConcurrentHashMap<>();

    RosterWorkload(Client client, History history) {
        this.client = client;
        this.history = history;
        this.edited = newColla(client);
        this.uploadedTo = newColla(client);
    }

    private static Api newColla(Client client) {
        return client.root()
                .resource("/colles", client.require(client.root(), "POST", "/colles", Map.of("name", "Drill")));
    }

    @Override
    public void step() {
        String name = "P" + next.getAndIncrement();
        edits.put(name, client.write(edited, "/people", Map.of("name", name, "positions", List.of("pinya"))));
        history.expect(
                edits.get(name) != History.Outcome.ACKNOWLEDGED
                        || inDictionary(edited, "pinya").contains(name),
                "A dictionary lacks an edit that was acknowledged");
        uploads.put(name, client.write(uploadedTo, "/uploads?filename=" + name, file(name)));
        Client.pause(400);
    }

    /** An event from another system, which the caller publishes until Kafka has it. */
    String externalEvent() {
        String name = "P" + next.getAndIncrement();
        uploads.put(name, History.Outcome.ACKNOWLEDGED);
        return Api.JSON
                .valueToTree(Map.of(
                        "id", UUID.randomUUID(), "colla", collaId(), "filename", name, "contentBase64", file(name)))
                .toString();
    }

    String collaId() {
        return uploadedTo.prefix().substring(uploadedTo.prefix().lastIndexOf('/') + 1);
    }

    @Override
    public void check() {
        List<String> people = client.get(edited, "/people").findValuesAsText("name");
        history.expectEachOnce("edit", edits, people);
        history.expect(
                client.get(edited, "").get("version").asInt() == people.size(), "An edit made more than one version");

        history.expect(inDictionary(edited, "pinya").equals(Set.copyOf(people)), "The edited dictionary is stale");

        List<JsonNode> stored = settledUploads();
        history.expect(
                inDictionary(uploadedTo, "dosos")
                        .equals(Set.copyOf(client.get(uploadedTo, "/people").findValuesAsText("name"))),
                "The uploaded dictionary is stale");
        history.expectEachOnce(
                "upload",
                uploads,
                stored.stream().map(upload -> upload.get("filename").asText()).toList());
        List<JsonNode> applied = stored.stream()
                .filter(upload -> upload.get("status").asText().equals("applied"))
                .toList();
        history.expect(
                stored.stream().allMatch(upload -> upload.get("status").asText().matches("applied|superseded")),
                "An upload was rejected or is still queued");
        history.expect(
                !applied.isEmpty() && applied.get(0).equals(stored.get(0)),
                "The last upload is not the one that stands");
        history.expect(
                client.get(uploadedTo, "").get("version").asInt() == applied.size(),
                "The versions are not one for each applied upload");
        for (int i = 0; i < applied.size(); i++) {
            List<String> roster = client.get(uploadedTo, "/people?version=" + (applied.size() - i))
                    .findValuesAsText("name");
            history.expect(
                    roster.equals(List.of(applied.get(i).get("filename").asText())),
                    "A version does not hold its upload, or is out of order");
        }
        System.out.printf(
                "%d uploads were applied and %d superseded.%n", applied.size(), stored.size() - applied.size());
    }

    /** Each upload's status must have been published, and no other status for it. */
    void checkOutcomes(Topic topic) {
        Set<String> expected =
                settledUploads().stream().map(RosterWorkload::outcome).collect(Collectors.toSet());
        Set<String> published = Set.of();
        for (int second = 0; second < 60 && !published.equals(expected); second++) {
            Client.pause(1000);
            published = topic.outcomes().stream()
                    .filter(event -> event.contains(collaId()))
                    .map(event -> outcome(parse(event)))
                    .collect(Collectors.toSet());
        }
        history.expect(published.equals(expected), "The published outcomes are not those of the uploads");
    }

    private Set<String> inDictionary(Api colla, String position) {
        return client.get(colla, "/positions")
                .path(position)
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.toSet());
    }

    private static String outcome(JsonNode upload) {
        return upload.get("id") + " " + upload.get("status") + " " + upload.get("version");
    }

    private static JsonNode parse(String json) {
        try {
            return Api.JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the uploads, newest first, once none is queued or two minutes have passed. */
    private List<JsonNode> settledUploads() {
        Instant deadline = Instant.now().plusSeconds(120);
        while (true) {
            List<JsonNode> all = new ArrayList<>();
            for (JsonNode page = client.get(uploadedTo, "/uploads");
                    !page.isEmpty();
                    page = client.get(uploadedTo, "/uploads?offset=" + all.size())) {
                page.forEach(all::add);
            }
            if (all.stream().noneMatch(upload -> upload.get("status").asText().equals("queued"))
                    || Instant.now().isAfter(deadline)) {
                return all;
            }
            Client.pause(1000);
        }
    }

    private static byte[] file(String name) {
        return (name + " dosos").getBytes(StandardCharsets.UTF_8);
    }
}
