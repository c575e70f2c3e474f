package cat.placa.castellers.gathering.rules;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.planning.rules.Attendance;
import cat.placa.castellers.planning.rules.Planner;
import cat.placa.castellers.planning.rules.RoundPlanner;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.planning.rules.geometry.CastellLayout;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.rules.Person;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a saved line-up is a line-up of. It is stored with it, in this shape, so a later template changes no past evening.
 *
 * @param cordons the most that are filled; null for as many as there can be
 * @param upToFloor the highest floor of a partial trial; null for them all
 * @param withoutFolre for a trial that has no pinya for a folre to stand on
 */
public record Blueprint(
        Template template,
        Extent extent,
        HeightRules heightRules,
        @Nullable Integer cordons,
        @Nullable Integer upToFloor,
        boolean withoutFolre) {
    private static final Pattern ELIDES = Pattern.compile("[aeiou].*[^s]");

    /** As colles say it: {@code 4d7 net}, {@code 4d7 fins a quarts} or {@code pinya de 4d7}. */
    public String nameAsTrial() {
        String name = template.castell() + (extent == Extent.TRUNK ? " net" : "");
        if (upToFloor == null) {
            return name;
        }
        if (upToFloor == 1 && extent != Extent.TRUNK) {
            return "pinya de " + name;
        }
        String top = planned().trunk().stream()
                .max(Comparator.comparingInt(Template.Tier::floor))
                .orElseThrow()
                .position();
        return name + (ELIDES.matcher(top).matches() ? " fins a l'" : " fins a ") + top;
    }

    public RoundPlanner.Castell inRound() {
        return new RoundPlanner.Castell(planned(), extent, mostCordons(), heightRules);
    }

    List<Spot> layout(Synonyms synonyms) {
        return CastellLayout.of(planned(), extent, mostCordons(), synonyms::key);
    }

    Planner planner(List<Person> people, Synonyms synonyms) {
        return new Planner(planned(), extent, mostCordons(), new Attendance(people, synonyms), heightRules);
    }

    private Template planned() {
        Template whole = withoutFolre ? template.withoutFolre() : template;
        return upToFloor == null ? whole : whole.upToFloor(upToFloor);
    }

    private int mostCordons() {
        return requireNonNullElse(cordons, CastellLayout.MAX_CORDONS);
    }
}
