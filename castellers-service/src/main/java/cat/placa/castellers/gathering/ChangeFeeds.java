package cat.placa.castellers.gathering;

import static java.util.Objects.requireNonNull;

import cat.placa.access.token.Token;
import cat.placa.access.live.EventStreams;
import cat.placa.castellers.colla.CollaAccess;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestMulti;

/**
 * Tells open pages that they should read again. An event says nothing else, so it can show nothing that a token does not
 * open. The token is checked again before each one.
 */
@ApplicationScoped
class ChangeFeeds {
    private final CollaAccess access;
    private final EventStreams streams;

    ChangeFeeds(CollaAccess access, EventStreams streams) {
        this.access = access;
        this.streams = streams;
    }

    RestMulti<byte[]> ofGathering(UUID id, Token token, UUID gathering) {
        return open(() -> gatheringSubjects(id, token, gathering));
    }

    RestMulti<byte[]> ofMember(UUID id, Token token) {
        return open(() -> memberSubjects(id, token));
    }

    @Transactional
    Set<UUID> gatheringSubjects(UUID id, Token token, UUID gathering) {
        OpenGathering.toRead(access.forShowing(id, token, gathering).colla(), gathering);
        return Set.of(id, gathering);
    }

    @Transactional
    Set<UUID> memberSubjects(UUID id, Token token) {
        return Set.of(
                id, requireNonNull(access.identify(id, token).requireMember().id()));
    }

    private RestMulti<byte[]> open(Supplier<Set<UUID>> checkedSubjects) {
        return streams.open(checkedSubjects.get(), stream -> {
            var unused = checkedSubjects.get();
            stream.send("changed", Map.of());
        });
    }
}
