package cat.placa.castellers.planning;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import cat.placa.castellers.planning.rules.Lineup;
import cat.placa.castellers.planning.rules.Slot;
import cat.placa.castellers.planning.rules.castell.HeightRules;
import cat.placa.castellers.planning.rules.castell.Template;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;

/** Leaves out of the JSON the fields that do not apply. The nulls that the first release wrote are still written. */
@Singleton
class LineupJson implements ObjectMapperCustomizer {
    @JsonInclude(NON_NULL)
    interface WithoutNulls {}

    @JsonInclude(NON_NULL)
    interface ReleasedSlot {
        @JsonInclude
        Object name();

        @JsonInclude
        Object height();

        @JsonInclude
        Object substitutes();
    }

    @Override
    public void customize(ObjectMapper mapper) {
        mapper.addMixIn(Slot.class, ReleasedSlot.class)
                .addMixIn(Lineup.class, WithoutNulls.class)
                .addMixIn(HeightRules.class, WithoutNulls.class)
                .addMixIn(Template.InnerPilar.class, WithoutNulls.class);
    }
}
