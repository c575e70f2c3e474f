package cat.placa.castellers.upload;

import cat.placa.castellers.reading.Overrides;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.hibernate.orm.JsonFormat;
import io.quarkus.hibernate.orm.PersistenceUnitExtension;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import org.hibernate.type.format.FormatMapper;
import org.hibernate.type.format.jackson.JacksonJsonFormatMapper;

/** Keeps JSON that outlives an upgrade readable on both sides of it: an override that is newer than schema V1 is left out unless given. */
@Singleton
class StoredJson implements ObjectMapperCustomizer {
    interface NewerOverrides {
        @JsonInclude(JsonInclude.Include.NON_NULL)
        Object shape();
    }

    /** For the hash that a repeated upload must match. */
    @Override
    public void customize(ObjectMapper mapper) {
        mapper.addMixIn(Overrides.class, NewerOverrides.class);
    }

    /** For JSON columns. Unlike the API's mapper, it writes enums by their Java names. */
    @jakarta.enterprise.inject.Produces
    @Singleton
    @JsonFormat
    @PersistenceUnitExtension
    FormatMapper columns() {
        return new JacksonJsonFormatMapper(new ObjectMapper()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .addMixIn(Overrides.class, NewerOverrides.class));
    }
}
