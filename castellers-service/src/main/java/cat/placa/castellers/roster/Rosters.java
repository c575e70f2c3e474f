package cat.placa.castellers.roster;

import static java.util.Objects.requireNonNullElse;

import cat.placa.access.AccessErrorCode;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.roster.rules.Difference;
import cat.placa.castellers.roster.rules.Leaver;
import cat.placa.castellers.roster.rules.Limits;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.roster.rules.PositionDictionary;
import cat.placa.castellers.roster.rules.Roster;
import cat.placa.castellers.roster.rules.RosterEntry;
import cat.placa.castellers.roster.rules.Spelling;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Reads a colla's roster, at a version or, for null, as it is now. Version 0 is the empty roster before the first change. */
@ApplicationScoped
@Transactional
public class Rosters {
    public static final int PAGE = 100;

    @Schema(name = "Version")
    public record VersionView(int version, VersionRow.Cause cause, Instant createdAt, int people) {}

    @Schema(name = "Colla")
    public record CollaView(
            UUID id,
            String name,
            int version,
            int people,

            @Schema(description = "Whether the token that was sent can make changes")
            boolean canChange) {}

    private final Limits limits;

    Rosters(Limits limits) {

        this.limits = limits;
    }

    CollaView summary(UUID id, boolean canChange) {
        CollaRow colla = CollaRows.read(id);
        int people = VersionRow.of(colla, colla.version)
                .map(version -> version.people)
                .orElse(0);
        return new CollaView(id, colla.name, colla.version, people, canChange);
    }

    public Roster read(UUID id, @Nullable Integer version) {
        return at(CollaRows.read(id), version);
    }

    /** Everyone in Catalan order, and the number of their version. */
    record People(int version, List<Person> inOrder) {}

    People people(UUID id, @Nullable Integer version) {
        CollaRow colla = CollaRows.read(id);
        return new People(
                requireNonNullElse(version, colla.version), at(colla, version).inOrder());
    }

    public static Roster at(CollaRow colla, @Nullable Integer version) {
        return require(colla, requireNonNullElse(version, colla.version))
                .map(PersonTable::roster)
                .orElse(Roster.EMPTY);
    }

    /** Empty for version 0. */
    static Optional<VersionRow> require(CollaRow colla, int version) {
        if (version > colla.version) {
            throw Refusal.notFound(
                    ErrorCode.VERSION_NOT_FOUND,
                    "There is no version %d. The latest is %d.".formatted(version, colla.version));
        }
        Optional<VersionRow> row = VersionRow.of(colla, version);
        if (row.isEmpty() && version > 0) {
            throw Refusal.notFound(ErrorCode.VERSION_NOT_FOUND, "Version %d is no longer kept.".formatted(version));
        }
        return row;
    }

    public static Optional<Person> person(CollaRow colla, UUID id) {
        return members(colla, Set.of(id)).stream().map(RosterEntry::person).findAny();
    }

    /** A member's token opens nothing while they are out of the roster. */
    public static Person tokenHolder(CollaRow colla, UUID member) {
        return person(colla, member)
                .orElseThrow(() -> Refusal.unknownCaller(
                        AccessErrorCode.WRONG_TOKEN, "This token's member is no longer in the roster."));
    }

    /** Those of these people who are in the roster. */
    public static List<RosterEntry> members(CollaRow colla, Set<UUID> ids) {
        return VersionRow.of(colla, colla.version)
                .map(version -> PersonTable.withIds(version, ids))
                .orElse(List.of());
    }

    public static Optional<RosterEntry> named(CollaRow colla, String name) {
        return VersionRow.of(colla, colla.version).flatMap(version -> PersonTable.named(version, name));
    }

    public static RosterEntry require(CollaRow colla, String name) {
        return named(colla, name)
                .orElseThrow(() -> Refusal.notFound(
                        ErrorCode.PERSON_NOT_FOUND, "Nobody in the roster has this name. Case and accents count."));
    }

    /** Those of these people who have left, as they last were. */
    public static List<RosterEntry> leavers(CollaRow colla, Set<UUID> ids) {
        return ids.isEmpty()
                ? List.of()
                : LeaverTable.withIds(colla.id, ids).stream().map(Leaver::entry).toList();
    }

    /** The current one is stored. An earlier one is derived. */
    Map<String, List<String>> dictionary(UUID id, @Nullable Integer version) {
        CollaRow colla = CollaRows.read(id);
        return version == null
                ? Dictionaries.stored(colla)
                : PositionDictionary.of(at(colla, version)).asMap();
    }

    List<String> position(UUID id, String position, @Nullable Integer version) {
        List<String> names = dictionary(id, version).get(Spelling.position(position, limits));
        if (names == null) {
            throw Refusal.notFound(
                    ErrorCode.POSITION_NOT_FOUND,
                    "Nobody can take '%s'. The keys of …/positions are those that someone can.".formatted(position));
        }
        return names;
    }

    List<VersionView> versions(UUID id, int offset) {
        return VersionRow.<VersionRow>find("id.collaId = ?1 order by id.number desc", CollaRows.read(id).id)
                .range(offset, offset + PAGE - 1)
                .list()
                .stream()
                .map(row -> new VersionView(row.id.number(), row.cause, row.createdAt, row.people))
                .toList();
    }

    Difference difference(UUID id, int from, int to) {
        CollaRow colla = CollaRows.read(id);
        Roster after = at(colla, to);
        return Difference.between(at(colla, from), after);
    }
}
