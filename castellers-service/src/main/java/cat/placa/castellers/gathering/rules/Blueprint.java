package cat.placa.castellers.gathering.rules;

import cat.placa.castellers.planning.rules.Attendance;
import cat.placa.castellers.planning.rules.Planner;
import cat.placa.castellers.planning.rules.castell.Extent;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.planning.rules.castell.Template;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Roster;
import java.util.Collection;
import java.util.List;

/** What a saved line-up is a line-up of. It is stored with it, in this shape, so a later template changes no past evening. */
public record Blueprint(Template template, Extent extent, HeightRules heightRules) {

    Planner planner(Collection<Person> people, Synonyms synonyms) {
        Attendance attendance = new Attendance(new Roster(List.copyOf(people)), synonyms, null, null);
        return new Planner(template, extent, attendance, heightRules);
    }
}
