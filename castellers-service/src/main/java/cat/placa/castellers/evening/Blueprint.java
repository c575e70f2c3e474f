package cat.placa.castellers.evening;

import cat.placa.castellers.castell.Extent;
import cat.placa.castellers.castell.HeightRules;
import cat.placa.castellers.castell.Synonyms;
import cat.placa.castellers.castell.Template;
import cat.placa.castellers.lineup.Attendance;
import cat.placa.castellers.lineup.Planner;
import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.Roster;
import java.util.Collection;
import java.util.List;

/** What a saved line-up is a line-up of. It is stored with it, in this shape, so a later template changes no past evening. */
public record Blueprint(Template template, Extent extent, HeightRules heightRules) {

    Planner planner(Collection<Person> people, Synonyms synonyms) {
        Attendance attendance = new Attendance(new Roster(List.copyOf(people)), synonyms, null, null);
        return new Planner(template, extent, attendance, heightRules);
    }
}
