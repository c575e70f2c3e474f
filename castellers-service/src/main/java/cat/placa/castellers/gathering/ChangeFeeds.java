package cat.placa.castellers.gathering;

import cat.placa.access.live.EventStreams;
import cat.placa.access.token.Authorization;
import cat.placa.access.token.Caller;
import cat.placa.castellers.colla.CollaRows;
import cat.placa.castellers.roster.Rosters;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jboss.resteasy.reactive.RestMulti;

/**
 * Tells open pages that they should read again. An event says nothing else, so it can show nothing that a token does not
 * open. The token is checked again before each one.
 */
@ApplicationScoped
class ChangeFeeds {
    private final Caller caller;
    private final EventStreams streams;

    ChangeFeeds(Caller caller, EventStreams streams) {
        this.caller = caller;
        this.streams = streams;
    }

    RestMulti<byte[]> ofGathering(UUID id, UUID gathering) {
        return open(Set.copyOf(List.of(id, gathering)), () -> OpenGathering.toRead(CollaRows.read(id), gathering));
    }

    RestMulti<byte[]> ofMember(UUID id, UUID member) {
        return open(Set.copyOf(List.of(id, member)), () -> Rosters.tokenHolder(CollaRows.read(id), member));
    }

    @Transactional
    void check(Authorization token, Runnable requireSubject) {
        token.recheck();
        requireSubject.run();
    }

    private RestMulti<byte[]> open(Set<UUID> subjects, Runnable requireSubject) {
        Authorization token = caller.authorization();
        check(token, requireSubject);
        return streams.open(subjects, stream -> {
            check(token, requireSubject);
            stream.send("changed", Map.of());
        });
    }
}
