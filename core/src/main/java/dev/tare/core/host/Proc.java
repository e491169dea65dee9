package dev.tare.core.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Linux's /proc, which other systems lack. */
public final class Proc {
    private Proc() {}

    /** What follows the first line that starts with the key, less any colon. */
    public static Optional<String> line(String file, String key) {
        try (BufferedReader lines = Files.newBufferedReader(Path.of("/proc", file), ISO_8859_1)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith(key)) {
                    String rest = line.substring(key.length()).strip();
                    return Optional.of(rest.startsWith(":") ? rest.substring(1).strip() : rest);
                }
            }
            return Optional.empty();
        } catch (IOException absent) {
            return Optional.empty();
        }
    }
}
