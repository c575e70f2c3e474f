import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Plays the computer by following the service's own advice: java Bot.java http://localhost:8082 */
final class Bot {
    private final HttpClient http = HttpClient.newHttpClient();
    private final String api;
    private String token = "";

    private Bot(String server) {
        api = server + "/api/v1";
    }

    public static void main(String[] arguments) throws Exception {
        new Bot(arguments[0]).play();
    }

    private void play() throws Exception {
        String created = send("POST", "/games", "{\"opponent\": \"computer\"}");
        String game = "/games/" + field(created, "id").replace("\"", "");
        token = field(created, "token").replace("\"", "");
        String answer = send("PUT", game + "/fleet", "{\"random\": true}");

        StringJoiner shots = new StringJoiner(",", "{\"shots\": [", "]}");
        while (field(answer, "winner").equals("null")) {
            String cell = field(send("POST", "/advice", shots.toString()), "best");
            answer = send("POST", game + "/shots", cell);
            String outcome = ",\"result\":" + field(answer, "result") + ",\"ship\":" + field(answer, "ship") + "}";
            shots.add(cell.replace("}", outcome));
        }
        System.out.println("The winner is: " + field(answer, "winner").replace("\"", ""));
    }

    private String send(String method, String route, String json) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create(api + route))
                .header("Authorization", "Bearer " + token)
                .method(method, HttpRequest.BodyPublishers.ofString(json))
                .build();
        return http.send(request, HttpResponse.BodyHandlers.ofString()).body();
    }

    /** The first field of this name. It spares the example a JSON library, which a real bot would use. */
    private static String field(String json, String name) {
        Matcher value = Pattern.compile('"' + name + "\":(\\{[^}]*}|[^,}]*)").matcher(json);
        if (!value.find()) {
            throw new IllegalStateException(json);
        }
        return value.group(1);
    }
}
