package cat.placa.castellers.gathering;

import cat.placa.access.live.Notifications;
import cat.placa.castellers.colla.CollaRow;
import cat.placa.castellers.colla.LimitedTokenRow;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Takes people out of everything that a colla's gatherings hold. */
public final class GatheringErasure {
    private static final String OF_THE_COLLA = " in (select g.id from GatheringRow g where g.collaId = ?1)";

    private GatheringErasure() {}

    public static Set<UUID> guestsCalled(CollaRow colla, String name) {
        return GuestRow.<GuestRow>list("name = ?2 and gatheringId" + OF_THE_COLLA, colla.id(), name).stream()
                .map(guest -> guest.id)
                .collect(Collectors.toSet());
    }

    /** Their places are left empty. The colla must be locked or, for a guest, their gathering. */
    public static void erase(CollaRow colla, Set<UUID> people) {
        LineupRow.<LineupRow>list(
                        "select l from LineupRow l join l.holders h where h.personId in ?2 and l.gatheringId"
                                + OF_THE_COLLA,
                        colla.id(),
                        people)
                .forEach(lineup -> lineup.remove(people));
        AttendanceRow.delete("id.personId in ?2 and id.gatheringId" + OF_THE_COLLA, colla.id(), people);
        GuestRow.delete("id in ?1", people);
        LimitedTokenRow.revoke(colla, people);
        Notifications.send(colla.id());
    }
}
