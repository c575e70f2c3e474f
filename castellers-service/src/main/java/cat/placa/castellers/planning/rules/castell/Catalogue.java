package cat.placa.castellers.planning.rules.castell;

import cat.placa.castellers.roster.rules.DataFile;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The templates that a colla can plan: the usual ones from {@code castells.txt}, and its own, which override them. */
public final class Catalogue {
    private static final Set<String> SUPPORTS = Set.of("folre", "manilles");
    private static final List<Template> USUAL =
            DataFile.lines("castells.txt").stream().map(Catalogue::parse).toList();

    private final Map<String, Template> templates = new LinkedHashMap<>();

    public Catalogue(List<Template> own) {
        Stream.concat(USUAL.stream(), own.stream()).forEach(template -> templates.put(template.castell(), template));
    }

    public List<Template> all() {
        return List.copyOf(templates.values());
    }

    public Template named(String typed) {
        Template template = templates.getOrDefault(
                CastellName.normalise(typed), templates.get(CastellName.normaliseShortForms(typed)));
        if (template == null) {
            throw new PlanException(
                    ErrorCode.UNKNOWN_CASTELL,
                    "There is no castell '%s'. There are: %s."
                            .formatted(Spelling.excerpt(typed), String.join(", ", templates.keySet())));
        }
        return template;
    }

    private static Template parse(String line) {
        String[] parts = line.split(": | \\| ", -1);
        String[] floors = parts[1].split(", ", -1);
        List<Template.Tier> trunk = new ArrayList<>();
        List<Template.Tier> folre = new ArrayList<>();
        for (int floor = 1; floor <= floors.length; floor++) {
            for (Template.Crew crew : crews(floors[floor - 1], " \\+ ")) {
                (SUPPORTS.contains(crew.position()) ? folre : trunk)
                        .add(new Template.Tier(crew.position(), floor, crew.count()));
            }
        }
        return new Template(
                parts[0],
                List.copyOf(trunk),
                crews(parts[2], ", "),
                folre.isEmpty() ? null : List.copyOf(folre),
                parts.length > 3 ? innerPilar(parts[3]) : null,
                null);
    }

    private static Template.InnerPilar innerPilar(String text) {
        String[] parts = text.replace("pilar of ", "").split(" \\+ ", -1);
        return new Template.InnerPilar(Integer.parseInt(parts[0]), parts.length > 1 ? parts[1] : null);
    }

    private static List<Template.Crew> crews(String list, String separator) {
        return Stream.of(list.split(separator))
                .map(crew -> crew.split(" ", 2))
                .map(words -> new Template.Crew(words[1], Integer.parseInt(words[0])))
                .toList();
    }
}
