package cat.placa.castellers.planning;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.planning.rules.castell.Catalogue;
import cat.placa.castellers.planning.rules.castell.Template;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;

@Entity
@Table(name = "template")
public class TemplateRow extends PanacheEntityBase {
    @Embeddable
    public record Key(UUID collaId, String name) {}

    @EmbeddedId
    Key id;

    @JdbcTypeCode(SqlTypes.JSON)
    Template template;

    static List<Template> allOf(CollaRow colla) {
        return TemplateRow.<TemplateRow>list("id.collaId = ?1 order by id.name", colla.id()).stream()
                .map(row -> row.template)
                .toList();
    }

    public static Catalogue catalogueOf(CollaRow colla) {
        return new Catalogue(allOf(colla));
    }

    static void store(CollaRow colla, Template template) {
        TemplateRow row = new TemplateRow();
        row.id = new Key(colla.id(), template.castell());
        row.template = template;
        getEntityManager().merge(row);
    }
}
