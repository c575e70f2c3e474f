package cat.placa.castellers.upload;

import cat.placa.castellers.rosterfile.rules.shape.Overrides;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;

/**
 * Leaves an override that is newer than schema V1 out of the JSON unless it is given. A replica of that release can then
 * still read a queued upload, and a repeat of an upload that it took still has the same hash.
 */
@Singleton
class OverridesJson implements ObjectMapperCustomizer {
    interface NewerOverrides {
        @JsonInclude(JsonInclude.Include.NON_NULL)
        Object shape();
    }

    @Override
    public void customize(ObjectMapper mapper) {
        mapper.addMixIn(Overrides.class, NewerOverrides.class);
    }
}
