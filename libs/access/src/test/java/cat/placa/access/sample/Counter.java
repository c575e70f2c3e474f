package cat.placa.access.sample;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

@Entity
class Counter extends PanacheEntityBase {
    @Id
    UUID id;

    byte[] tokenHash;
    int total;
}
