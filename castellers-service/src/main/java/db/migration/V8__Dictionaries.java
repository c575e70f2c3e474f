package db.migration;

import cat.placa.castellers.roster.rules.CatalanOrder;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;

/** Stores the dictionary of each colla that was last changed under schema V1. It is Java for the sake of Catalan order. */
public class V8__Dictionaries extends BaseJavaMigration {
    private static final String LISTS = """
            select colla.id, position, array_agg(latest.name)
            from colla join roster_version v on (v.colla_id, v.number) = (colla.id, colla.version),
                lateral (
                    select distinct on (name) * from person where colla_id = colla.id and base = v.base
                    order by name, version desc) latest,
                unnest(latest.positions) position
            where dictionary_version <> colla.version and not removed
            group by 1, 2""";

    @Override
    public void migrate(Context context) throws SQLException {
        Connection database = context.getConnection();
        try (Statement statement = database.createStatement();
                PreparedStatement insert = database.prepareStatement("insert into dictionary_entry values (?, ?, ?)")) {
            statement.execute(
                    "delete from dictionary_entry where colla_id in (select id from colla where dictionary_version <> version)");
            statement.setFetchSize(16);
            try (ResultSet lists = statement.executeQuery(LISTS)) {
                while (lists.next()) {
                    insert.setObject(1, lists.getObject(1));
                    insert.setString(2, lists.getString(2));
                    insert.setObject(
                            3,
                            CatalanOrder.sorted(
                                            List.of((String[]) lists.getArray(3).getArray()))
                                    .toArray(String[]::new));
                    insert.executeUpdate();
                }
            }
            statement.execute("alter table colla drop dictionary_version");
        }
    }
}
