package cat.placa.devkit.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIf;

/** Skips tests that start a service as a process, where there is no POSIX shell to start it. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf(
        value = "cat.placa.devkit.testing.TestServers#hasPosixShell",
        disabledReason = "Starting a service needs /bin/sh.")
public @interface NeedsPosixShell {}
