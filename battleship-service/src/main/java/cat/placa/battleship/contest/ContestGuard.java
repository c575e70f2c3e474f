package cat.placa.battleship.contest;

import cat.placa.access.AccessErrorCode;
import cat.placa.access.token.Guard;
import cat.placa.access.token.PathIds;
import cat.placa.access.token.Token;
import cat.placa.battleship.GuardQueries;
import cat.placa.battleship.contest.Participant.Role;
import cat.placa.battleship.rules.ErrorCode;
import cat.placa.http.problem.Refusal;
import io.quarkus.arc.Unremovable;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

@Singleton
@Unremovable
class ContestGuard implements Guard<OpenTo> {
    private static final String TOKENS = """
            select organiser_token_hash, watch_token_hash,
                (select id from contest_entry where contest_id = contest.id and token_hash = ?) as entry
            from contest where id = ?""";

    private final GuardQueries queries;

    ContestGuard(GuardQueries queries) {
        this.queries = queries;
    }

    @Override
    public Participant admit(OpenTo declared, Token token, PathIds path) {
        return queries.run(TOKENS, List.of(token.hash(), path.get("id")), contest -> {
            if (!contest.next()) {
                throw StoredContests.notFound();
            }
            Participant caller = identify(token, contest);
            List<Role> admitted = List.of(declared.value());
            if (!admitted.contains(caller.role())) {
                String whose = admitted.stream().map(ContestGuard::whose).collect(Collectors.joining(" or "));
                throw new Refusal(
                        Refusal.Reason.FORBIDDEN, ErrorCode.LIMITED_TOKEN, "This needs %s token.".formatted(whose));
            }
            return caller;
        });
    }

    static Refusal wrongToken() {
        return Refusal.unknownCaller(
                AccessErrorCode.WRONG_TOKEN, "This is not a token of this contest, or its entry was removed.");
    }

    private static Participant identify(Token token, ResultSet contest) throws SQLException {
        if (token.matches(contest.getBytes("organiser_token_hash"))) {
            return new Participant(Role.ORGANISER, null);
        }
        if (token.matches(contest.getBytes("watch_token_hash"))) {
            return new Participant(Role.WATCHER, null);
        }
        UUID entry = contest.getObject("entry", UUID.class);
        if (entry == null) {
            throw wrongToken();
        }
        return new Participant(Role.ENTRY, entry);
    }

    private static String whose(Role role) {
        return switch (role) {
            case ORGANISER -> "the organiser's";
            case WATCHER -> "a watcher's";
            case ENTRY -> "an entry's";
        };
    }
}
