package cat.placa.castellers.colla;

import cat.placa.castellers.roster.Person;
import cat.placa.castellers.roster.Roster;
import io.quarkus.hibernate.orm.panache.Panache;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;

/** The people of all versions. Plain JDBC, because a roster moves in bulk and COPY is many times faster than inserts. */
final class PersonTable {
    private static final int FETCHED_ROWS = 5000;

    /** For each name, the last row up to a version. */
    private static final String LATEST = """
            select name, positions, height from (
                select distinct on (name) * from person
                where colla_id = ? and base = ? and version <= ? %s
                order by name, version desc) latest
            where not removed""";

    private PersonTable() {}

    static Roster roster(VersionRow version) {
        return new Roster(select(LATEST.formatted(""), version));
    }

    static Optional<Person> person(VersionRow version, String name) {
        return select(LATEST.formatted("and name = ?"), version, name).stream().findAny();
    }

    static void add(VersionRow version, Collection<Person> people) {
        copy(version, people, false);
    }

    static void remove(VersionRow version, String name) {
        copy(version, List.of(new Person(name, List.of(), null)), true);
    }

    static boolean hasEverHad(UUID colla, String name) {
        return !Panache.getEntityManager()
                .createNativeQuery("select 1 from person where colla_id = ?1 and name = ?2 limit 1")
                .setParameter(1, colla)
                .setParameter(2, name)
                .getResultList()
                .isEmpty();
    }

    /** Takes a name out of every version, as if it had never been there. */
    static void erase(UUID colla, String name) {
        Panache.getEntityManager().flush();
        for (String statement : List.of("""
            update roster_version v set people = people - 1
            where colla_id = ?1 and (
                select not removed from person p
                where p.colla_id = v.colla_id and p.base = v.base and p.name = ?2 and p.version <= v.number
                order by p.version desc limit 1)""", "delete from person where colla_id = ?1 and name = ?2")) {
            Panache.getEntityManager()
                    .createNativeQuery(statement)
                    .setParameter(1, colla)
                    .setParameter(2, name)
                    .executeUpdate();
        }
    }

    private static void copy(VersionRow version, Collection<Person> people, boolean removed) {
        String key = "%s,%d,%d,%b,".formatted(version.id.collaId(), version.base, version.id.number(), removed);
        Panache.getSession().doWork(connection -> {
            String copy =
                    "copy person (colla_id, base, version, removed, name, positions, height) from stdin (format csv)";
            PGCopyOutputStream table = new PGCopyOutputStream(connection.unwrap(PGConnection.class), copy);
            try (Writer rows = new BufferedWriter(new OutputStreamWriter(table, StandardCharsets.UTF_8))) {
                for (Person person : people) {
                    rows.append(key)
                            .append(csv(person.name()))
                            .append(',')
                            .append(csv(array(person.positions())))
                            .append(',');
                    rows.append(Objects.toString(person.height(), "")).append('\n');
                }
            } catch (IOException e) {
                throw e.getCause() instanceof SQLException cause ? cause : new SQLException(e);
            }
        });
    }

    private static String csv(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }

    private static String array(List<String> items) {
        StringJoiner array = new StringJoiner(",", "{", "}");
        items.forEach(item -> array.add('"' + item.replace("\\", "\\\\").replace("\"", "\\\"") + '"'));
        return array.toString();
    }

    private static List<Person> select(String query, VersionRow version, String... name) {
        return Panache.getSession().doReturningWork(connection -> {
            try (PreparedStatement select = connection.prepareStatement(query)) {
                select.setObject(1, version.id.collaId());
                select.setInt(2, version.base);
                select.setInt(3, version.id.number());
                if (name.length > 0) {
                    select.setString(4, name[0]);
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
            people.add(new Person(rows.getString("name"), positions, rows.getObject("height", Double.class)));
        }
        return people;
    }
}
