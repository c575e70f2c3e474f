package cat.placa.castellers.gathering;

import cat.placa.castellers.roster.rules.Person;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Someone who is not in the roster, and joins one gathering. */
@Entity
@Table(name = "guest")
public class GuestRow extends PanacheEntityBase {
    @Id
    public UUID id;

    UUID gatheringId;
    public String name;
    List<String> positions;

    @Nullable
    Double height;

    static GuestRow create(GatheringRow gathering, Person person) {
        GuestRow row = new GuestRow();
        row.id = UUID.randomUUID();
        row.gatheringId = gathering.id;
        row.name = person.name();
        row.positions = person.positions();
        row.height = person.height();
        row.persist();
        return row;
    }

    static boolean exists(GatheringRow gathering, UUID person) {
        return count("id = ?1 and gatheringId = ?2", person, gathering.id) > 0;
    }

    Person person() {
        return new Person(id, name, positions, height, null, false);
    }
}
