package cat.placa.castellers.colla;

import cat.placa.castellers.roster.Person;
import io.quarkus.hibernate.orm.panache.Panache;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;

/** Rows on their way into the table of people. They go by COPY, which is many times faster than inserts. */
final class PersonWriter {
    private record Group(VersionRow version, Collection<Person> people, boolean removed) {}

    private final List<Group> groups = new ArrayList<>();

    /** Whoever has no id gets a new one. */
    static Person identified(Person person) {
        // An id is no secret, and SecureRandom is slow for a whole roster. The masks mark it as a random UUID.
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return person.id() != null
                ? person
                : person.withId(
                        new UUID((random.nextLong() & ~0xF000L) | 0x4000L, (random.nextLong() >>> 2) | Long.MIN_VALUE));
    }

    void add(VersionRow version, Collection<Person> people) {
        groups.add(new Group(version, people, false));
    }

    /** Adds a row that hides this name's earlier ones. */
    void remove(VersionRow version, Person person) {
        groups.add(new Group(version, List.of(new Person(person.name(), List.of(), null).withId(person.id())), true));
    }

    /** Writes what has been added since the last time. */
    void write() {
        if (groups.isEmpty()) {
            return;
        }
        Panache.getSession().doWork(connection -> {
            String copy =
                    "copy person (colla_id, base, version, removed, id, name, positions, height, member_number, injured) from stdin (format csv)";
            PGCopyOutputStream table = new PGCopyOutputStream(connection.unwrap(PGConnection.class), copy);
            try (Writer rows = new BufferedWriter(new OutputStreamWriter(table, StandardCharsets.UTF_8))) {
                for (Group group : groups) {
                    write(group, rows);
                }
            } catch (IOException e) {
                throw e.getCause() instanceof SQLException cause ? cause : new SQLException(e);
            }
        });
        groups.clear();
    }

    private static void write(Group group, Writer rows) throws IOException {
        VersionRow version = group.version();
        String key = "%s,%d,%d,%b".formatted(version.id.collaId(), version.base, version.id.number(), group.removed());
        for (Person person : group.people()) {
            rows.write(String.join(
                    ",",
                    key,
                    String.valueOf(person.id()),
                    csv(person.name()),
                    csv(array(person.positions())),
                    Objects.toString(person.height(), ""),
                    csv(person.memberNumber()),
                    person.injured() ? "t\n" : "f\n"));
        }
    }

    private static String csv(@Nullable String text) {
        return text == null ? "" : '"' + text.replace("\"", "\"\"") + '"';
    }

    private static String array(List<String> items) {
        StringJoiner array = new StringJoiner(",", "{", "}");
        items.forEach(item -> array.add('"' + item.replace("\\", "\\\\").replace("\"", "\\\"") + '"'));
        return array.toString();
    }
}
