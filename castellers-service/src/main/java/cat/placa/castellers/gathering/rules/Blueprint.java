package cat.placa.castellers.gathering.rules;

import cat.placa.castellers.planning.rules.Attendance;
import cat.placa.castellers.planning.rules.Planner;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.planning.rules.geometry.CastellLayout;
import cat.placa.castellers.planning.rules.geometry.Spot;
import cat.placa.castellers.roster.rules.Person;
import java.util.List;

/** What a saved line-up is a line-up of. It is stored with it, in this shape, so a later template changes no past evening. */
public record Blueprint(Template template, Extent extent, HeightRules heightRules) {

    List<Spot> layout(Synonyms synonyms) {
        return CastellLayout.of(template, extent, synonyms::key);
    }

    Planner planner(List<Person> people, Synonyms synonyms) {
        return new Planner(template, extent, new Attendance(people, synonyms), heightRules);
    }
}
