package cat.placa.castellers.roster;

import static java.util.Objects.requireNonNullElse;

import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.http.problem.HttpErrorCode;
import cat.placa.http.problem.Refusal;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Someone as they were typed. A number or an injury that is left out stays as it was. */
public record NewPerson(
        @Schema(examples = "Ona") String name,
        List<String> positions,

        @Schema(description = "At the shoulder, in cm", examples = "138") @Nullable
        Double height,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Schema(description = "Unchanged unless given; empty for none")
        @Nullable
        String memberNumber,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(description = "Unchanged unless given") @Nullable
        Boolean injured,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Schema(description = "When adding: the id of someone who left, and who comes back with their history and link")
        @Nullable
        UUID returning,

        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Schema(description = "When adding: true if they are not anyone who left, whatever their name")
        @Nullable
        Boolean isNew) {

    public NewPerson {
        if (memberNumber != null && !memberNumber.isEmpty() && !Spelling.isMemberNumber(memberNumber)) {
            throw Refusal.invalid(
                    HttpErrorCode.INVALID_FIELD,
                    "'memberNumber' must have at most %d readable characters.".formatted(Spelling.MAX_NUMBER_LENGTH));
        }
        if (returning != null && Boolean.TRUE.equals(isNew)) {
            throw Refusal.invalid(HttpErrorCode.INVALID_FIELD, "Give 'returning' or 'isNew', but not both.");
        }
    }

    /** The name, the positions and the height alone. */
    Person typed(Limits limits) {
        return Person.validated(name, positions, height, limits);
    }

    /** {@code person} with the rest: what was typed, or else what was known {@code before}. */
    Person complete(Person person, @Nullable Person before) {
        Person known = requireNonNullElse(before, person);
        String number = memberNumber == null ? known.memberNumber() : Spelling.tidy(memberNumber);
        return new Person(
                known.id(),
                person.name(),
                person.positions(),
                person.height(),
                number == null || number.isEmpty() ? null : number,
                requireNonNullElse(injured, known.injured()));
    }
}
