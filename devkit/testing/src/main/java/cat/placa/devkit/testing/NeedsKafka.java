package cat.placa.devkit.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;

/** Skips tests where neither Docker nor a POSIX shell can start Kafka. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf(
        value = "cat.placa.devkit.testing.TestServers#canStartKafka",
        disabledReason = "Starting Kafka needs Docker or /bin/sh.")
public @interface NeedsKafka {}
