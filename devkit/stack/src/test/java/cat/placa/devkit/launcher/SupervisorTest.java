package cat.placa.devkit.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import cat.placa.devkit.stack.JavaProcess;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class SupervisorTest {
    @Test
    void aProcessThatKeepsDyingIsStartedAgainAfterLongerPauses(@TempDir Path folder) throws InterruptedException {
        Supplier<JavaProcess> start =
                () -> JavaProcess.start("brief", List.of("-version"), Map.of(), folder.resolve("log"));
        BlockingQueue<String> reports = new LinkedBlockingQueue<>();

        try (Supervisor supervisor = new Supervisor(start.get(), start, reports::add)) {
            supervisor.watch();

            assertThat(reports.poll(1, TimeUnit.MINUTES))
                    .startsWith("brief stopped")
                    .endsWith("in 1 s.");
            assertThat(reports.poll(1, TimeUnit.MINUTES)).endsWith("in 2 s.");
        }
    }
}
