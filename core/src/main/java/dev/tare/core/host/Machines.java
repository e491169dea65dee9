package dev.tare.core.host;

import dev.tare.core.model.Environment;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** Describes this machine, without its host name. */
public final class Machines {
    private Machines() {}

    public static Environment.Machine describe() {
        return new Environment.Machine(
                distribution().orElse(System.getProperty("os.name")),
                System.getProperty("os.name") + " " + System.getProperty("os.version"),
                System.getProperty("os.arch"),
                Proc.line("cpuinfo", "model name").orElse(null),
                Runtime.getRuntime().availableProcessors(),
                Proc.line("meminfo", "MemTotal")
                        .map(total -> 1024 * Long.parseLong(total.replace(" kB", "")))
                        .orElse(null));
    }

    private static Optional<String> distribution() {
        Properties release = new Properties();
        try (Reader reader = Files.newBufferedReader(Path.of("/etc/os-release"))) {
            release.load(reader);
        } catch (IOException absent) {
            return Optional.empty();
        }
        return Optional.ofNullable(release.getProperty("PRETTY_NAME")).map(name -> name.replace("\"", ""));
    }
}
