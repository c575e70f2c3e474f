package cat.placa.castellers.colla;

import cat.placa.access.AccessErrorCode;
import cat.placa.castellers.rules.ErrorCode;
import cat.placa.castellers.roster.Rosters;

import cat.placa.castellers.roster.rules.Person;
import cat.placa.http.problem.Refusal;
import java.util.UUID;

/**
 * What a token opens.
 *
 * @param subject the member, the display's gathering, or else the colla
 */
public record Grant(CollaRow colla, Kind kind, UUID subject) {

    public enum Kind {
        TEAM,
        READER,
        MEMBER,
        DISPLAY
    }

    public boolean is(Kind wanted, UUID wantedSubject) {
        return kind == wanted && subject.equals(wantedSubject);
    }

    public CollaRow requireReader() {
        return switch (kind) {
            case TEAM, READER -> colla;
            case MEMBER -> throw limited("A member's token opens only …/me, and sets only their own 'answer'.");
            case DISPLAY -> throw limited("A display token shows only the published line-ups of its own gathering.");
        };
    }

    public CollaRow requireTeam() {
        if (kind == Kind.READER) {
            throw new Refusal(
                    Refusal.Reason.FORBIDDEN,
                    ErrorCode.READ_ONLY_TOKEN,
                    "This is the colla's readToken. A change needs its token.");
        }
        return requireReader();
    }

    public Person requireMember() {
        if (kind != Kind.MEMBER) {
            throw limited("This needs a member's own token, from POST …/people/{name}/token.");
        }
        return Rosters.person(colla, subject)
                .orElseThrow(
                        () -> Refusal.unknownCaller(AccessErrorCode.WRONG_TOKEN, "This token's member is no longer in the roster."));
    }

    private static Refusal limited(String message) {
        return new Refusal(Refusal.Reason.FORBIDDEN, ErrorCode.LIMITED_TOKEN, message);
    }
}
