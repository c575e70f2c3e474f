package cat.placa.castellers.erasure;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.roster.Stakes;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.roster.rules.Stake;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Tells whom a name could mean, before someone is erased or added. */
@ApplicationScoped
@Transactional
public class Lookups {
    /** In the body, so that the name reaches no proxy's log. */
    public record Lookup(@Schema(examples = "Ona") String name) {}

    public record FoundPerson(
            UUID id,
            String name,
            List<String> otherNames,
            @Nullable String memberNumber,
            NameBearer.Status status,
            boolean link,
            boolean attendance,
            boolean place,

            @Schema(description = "Whether anything of theirs was typed by hand")
            boolean edits) {}

    private final Limits limits;
    private final Stakes stakes;

    Lookups(Limits limits, Stakes stakes) {
        this.stakes = stakes;
        this.limits = limits;
    }

    List<FoundPerson> find(UUID id, Lookup request) {
        CollaRow colla = CollaRows.read(id);
        List<NameBearer> bearers = NameBearer.allOf(colla, Spelling.name(request.name(), limits));
        Map<UUID, Stake> held = stakes.of(
                colla, bearers.stream().flatMap(bearer -> bearer.ids().stream()).collect(Collectors.toSet()));
        return bearers.stream().map(bearer -> describe(bearer, held)).toList();
    }

    private static FoundPerson describe(NameBearer bearer, Map<UUID, Stake> stakes) {
        RosterEntry latest = bearer.latest();
        Stake stake = bearer.ids().stream()
                .map(id -> stakes.getOrDefault(id, Stake.NONE))
                .reduce(Stake.NONE.and(latest.edits()), Stake::and);
        return new FoundPerson(
                latest.id(),
                latest.name(),
                bearer.otherNames(),
                latest.person().memberNumber(),
                bearer.status(),
                stake.link(),
                stake.attendance(),
                stake.place(),
                stake.edits());
    }
}
