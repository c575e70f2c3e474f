package cat.placa.castellers.colla;

import static java.util.Objects.requireNonNull;

import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.Roster;
import io.quarkus.hibernate.orm.panache.Panache;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Reads the people of all versions. Plain JDBC, because a roster moves in bulk. {@link PersonWriter} writes them. */
final class PersonTable {
    private static final int FETCHED_ROWS = 5000;

    private static final String COLUMNS = "select id, name, positions, height, member_number, injured from ";

    /** For each name, the last row up to a version. */
    private static final String LATEST = COLUMNS + """
            (select distinct on (name) * from person
                where colla_id = ? and base = ? and version <= ? %s
                order by name, version desc) latest
            where not removed %s""";

    private PersonTable() {}

    static Roster roster(VersionRow version) {
        return new Roster(select(LATEST.formatted("", ""), version.id.collaId(), version.base, version.id.number()));
    }

    /** What a new version with this base would hold, before any rows of its own. */
    static Roster latestOf(UUID colla, int base) {
        return new Roster(select(LATEST.formatted("", ""), colla, base, Integer.MAX_VALUE));
    }

    static Optional<Person> named(VersionRow version, String name) {
        return one(LATEST.formatted("and name = ?", ""), version, name);
    }

    static Optional<Person> numbered(VersionRow version, String memberNumber) {
        return one(LATEST.formatted("", "and member_number = ?"), version, memberNumber);
    }

    /**
     * Whoever has had the name or the number of one of these people since that many uploads ago, the most recent first.
     * Their positions are left out.
     */
    static List<Person> lately(UUID colla, List<Person> people, int uploads) {
        return select(
                """
        with bases as (select array(
                    select base from roster_version where colla_id = ? and (number = base or cause in ('UPLOAD', 'RESTORE'))
                    order by number desc limit ?) latest_first),
                recent as not materialized (
                    select id, name, '{}'::text[] positions, height, member_number, injured, version,
                        array_position((select latest_first from bases), base) age
                    from person where colla_id = ? and not removed and base = any((select latest_first from bases)::int[]))
                select * from recent where name in (select unnest(?::text[]))
                union all select * from recent where member_number in (select unnest(?::text[]))
                order by age, version desc""",
                colla,
                uploads,
                colla,
                people.stream().map(Person::name).toArray(String[]::new),
                people.stream()
                        .map(Person::memberNumber)
                        .filter(Objects::nonNull)
                        .toArray(String[]::new));
    }

    /** The ids of everyone who has had this name in any version. */
    static Set<UUID> everCalled(UUID colla, String name) {
        return select(COLUMNS + "person where colla_id = ? and name = ?", colla, name).stream()
                .map(person -> requireNonNull(person.id()))
                .collect(Collectors.toSet());
    }

    static List<Person> withIds(VersionRow version, Set<UUID> ids) {
        return select(
                LATEST.formatted("", "and id = any(?)"),
                version.id.collaId(),
                version.base,
                version.id.number(),
                ids.toArray(UUID[]::new));
    }

    static List<Person> lastKnown(UUID colla, Set<UUID> ids) {
        return select(COLUMNS + """
                (select distinct on (id) * from person where colla_id = ? and id = any(?) and not removed
                    order by id, version desc) latest""", colla, ids.toArray(UUID[]::new));
    }

    private static Optional<Person> one(String query, VersionRow version, String value) {
        return select(query, version.id.collaId(), version.base, version.id.number(), value).stream()
                .findAny();
    }

    private static List<Person> select(String query, Object... values) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement select = connection.prepareStatement(query)) {
                for (int i = 0; i < values.length; i++) {
                    select.setObject(i + 1, values[i]);
                }
                select.setFetchSize(FETCHED_ROWS);
                return people(select.executeQuery());
            }
        });
    }

    private static List<Person> people(ResultSet rows) throws SQLException {
        // A large roster then holds each position's text once.
        Map<String, String> shared = new HashMap<>();
        List<Person> people = new ArrayList<>();
        while (rows.next()) {
            List<String> positions = Arrays.stream(
                            (String[]) rows.getArray("positions").getArray())
                    .map(position -> shared.computeIfAbsent(position, first -> first))
                    .toList();
            people.add(new Person(
                    rows.getObject("id", UUID.class),
                    rows.getString("name"),
                    positions,
                    rows.getObject("height", Double.class),
                    rows.getString("member_number"),
                    rows.getBoolean("injured")));
        }
        return people;
    }
}
