package cat.placa.castellers.colla;

import cat.placa.castellers.roster.Limits;
import cat.placa.castellers.roster.Person;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

public record NewPerson(
        @Schema(examples = "Ona") String name,
        List<String> positions,

        @Schema(description = "At the shoulder, in cm", examples = "138") @Nullable
        Double height) {

    Person person(Limits limits) {
        return Person.validated(name, positions, height, limits);
    }
}
