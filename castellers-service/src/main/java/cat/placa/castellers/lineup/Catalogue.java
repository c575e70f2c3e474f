package cat.placa.castellers.lineup;

import cat.placa.castellers.roster.DataFile;
import cat.placa.castellers.roster.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The templates that a colla can plan: the usual ones from {@code castells.txt}, and its own, which override them. */
public final class Catalogue {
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
        Template template = templates.get(CastellName.normalise(typed));
        if (template == null) {
            throw new PlanException(
                    "unknown-castell",
                    "There is no castell '%s'. There are: %s."
                            .formatted(Spelling.excerpt(typed), String.join(", ", templates.keySet())));
        }
        return template;
    }

    private static Template parse(String line) {
        String[] parts = line.split(": | \\| ", -1);
        List<Template.Crew> floors = crews(parts[1]);
        return new Template(
                parts[0],
                IntStream.range(0, floors.size())
                        .mapToObj(i -> new Template.Tier(
                                floors.get(i).position(), i + 1, floors.get(i).count()))
                        .toList(),
                crews(parts[2]));
    }

    private static List<Template.Crew> crews(String list) {
        return Stream.of(list.split(", "))
                .map(crew -> crew.split(" ", 2))
                .map(words -> new Template.Crew(words[1], Integer.parseInt(words[0])))
                .toList();
    }
}
