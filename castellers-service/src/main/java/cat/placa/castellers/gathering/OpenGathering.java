package cat.placa.castellers.gathering;

import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.gathering.lineup.LineupRow;
import cat.placa.castellers.gathering.rules.Attendee;
import cat.placa.castellers.gathering.rules.SavedLineup;
import cat.placa.castellers.gathering.rules.Turnout;
import cat.placa.castellers.planning.rules.castell.Synonyms;
import cat.placa.castellers.roster.Rosters;
import cat.placa.castellers.roster.rules.Person;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import jakarta.persistence.LockModeType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** A gathering that the caller may see, with its colla. Every use case gets its rows from here. */
public record OpenGathering(CollaRow colla, GatheringRow row) {

    public static OpenGathering toRead(CollaRow colla, UUID gathering) {
        return open(colla, gathering, LockModeType.NONE);
    }

    /** Holds the gathering's lock until the transaction ends. */
    public static OpenGathering toChange(CollaRow colla, UUID gathering) {
        return open(colla, gathering, LockModeType.PESSIMISTIC_WRITE);
    }

    private static OpenGathering open(CollaRow colla, UUID gathering, LockModeType lock) {
        return GatheringRow.<GatheringRow>find("id = ?1 and collaId = ?2", gathering, colla.id())
                .withLock(lock)
                .singleResultOptional()
                .map(row -> new OpenGathering(colla, row))
                .orElseThrow(() ->
                        Refusal.notFound(ErrorCode.GATHERING_NOT_FOUND, "The colla has no gathering with this id."));
    }

    public LineupRow lineupRow(UUID id) {
        return LineupRow.<LineupRow>findByIdOptional(id)
                .filter(lineup -> lineup.gatheringId.equals(row.id))
                .orElseThrow(OpenGathering::noSuchLineup);
    }

    public static Refusal noSuchLineup() {
        return Refusal.notFound(ErrorCode.LINEUP_NOT_FOUND, "The gathering has no castell with this id.");
    }

    public SavedLineup lineup(LineupRow lineup) {
        return lineup(lineup, turnout(List.of(lineup)));
    }

    public SavedLineup lineup(LineupRow lineup, Turnout turnout) {
        return new SavedLineup(lineup.blueprint, synonyms(), turnout, lineup.placements());
    }

    public Synonyms synonyms() {
        return new Synonyms(colla.synonyms());
    }

    /** The roster and the guests, and whoever else still stands in these line-ups. */
    public Turnout turnout(List<LineupRow> lineups) {
        Map<UUID, AttendanceRow> said = AttendanceRow.<AttendanceRow>list("id.gatheringId", row.id).stream()
                .collect(Collectors.toMap(attendance -> attendance.id.personId(), attendance -> attendance));
        List<Attendee> attendees = new ArrayList<>();
        BiConsumer<Person, Attendee.Origin> add = (person, origin) -> {
            AttendanceRow known = said.get(person.id());
            attendees.add(
                    known == null
                            ? new Attendee(person, origin, null, null)
                            : new Attendee(person, origin, known.answer, known.present));
        };
        Rosters.at(colla, null).people().forEach(person -> add.accept(person, Attendee.Origin.ROSTER));
        GuestRow.<GuestRow>list("gatheringId", row.id)
                .forEach(guest -> add.accept(guest.person(), Attendee.Origin.GUEST));

        Set<UUID> former = new HashSet<>(LineupRow.peopleIn(lineups));
        attendees.forEach(attendee -> former.remove(attendee.id()));
        Rosters.leavers(colla, former)
                .forEach(leaver -> attendees.add(new Attendee(leaver.person(), Attendee.Origin.FORMER, null, null)));
        return new Turnout(attendees);
    }
}
