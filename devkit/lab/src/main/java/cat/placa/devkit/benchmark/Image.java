package cat.placa.devkit.benchmark;

import cat.placa.devkit.lab.Lab;
import cat.placa.devkit.lab.Program;
import cat.placa.devkit.stack.LocalService;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A packaged service, prepared and started as its checkout's Dockerfile does it, but without a container. */
record Image(Lab lab, Path module, Map<String, String> settings, List<String> jvmOptions) {
    static Image build(Lab lab, Path checkout, String service, Map<String, String> settings) {
        Path module = checkout.toAbsolutePath().resolve(service + "-service");
        Path archiver = checkout.resolve("docker/archive-classes.sh");
        if (!Files.exists(archiver)) {
            return new Image(lab, module, settings, List.of());
        }
        Path app = module.resolve("target/quarkus-app");
        Program.run("env", "JAVA_HOME=" + System.getProperty("java.home"), archiver, app);
        return new Image(lab, module, settings, List.of("@" + app.resolve("start.options")));
    }

    LocalService start() {
        return lab.service(module.toString(), settings, jvmOptions.toArray(String[]::new));
    }

    double secondsToReady() {
        long start = System.nanoTime();
        LocalService service = start();
        double seconds = (System.nanoTime() - start) / 1e9;
        service.close();
        return seconds;
    }
}
