package cat.placa.access.database;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import jakarta.transaction.Transactional;

/** Deletes what has expired, a batch in each transaction, so that no backlog makes a statement time out. */
@ApplicationScoped
public class Sweeper {
    private final EntityManager database;

    Sweeper(EntityManager database) {
        this.database = database;
    }

    /**
     * Rows that are locked are left for the next round.
     *
     * @param table one whose key is {@code id}
     * @param batch smaller where each row takes many others with it
     * @param condition SQL, with {@code values} as its parameters
     */
    @Transactional(Transactional.TxType.NEVER)
    public void delete(String table, int batch, String condition, Object... values) {
        String statement =
                "delete from %1$s where id = any(array(select id from %1$s where %2$s limit %3$d for update skip locked))"
                        .formatted(table, condition, batch);
        int deleted;
        do {
            deleted = run(statement, values);
        } while (deleted == batch);
    }

    @Transactional
    int run(String statement, Object[] values) {
        Query query = database.createNativeQuery(statement);
        for (int i = 0; i < values.length; i++) {
            query.setParameter(i + 1, values[i]);
        }
        return query.executeUpdate();
    }
}
