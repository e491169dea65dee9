package dev.tare.process.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads Linux's /proc and /sys below some root. A file that is absent or forbidden gives an empty answer. */
public record SystemFiles(Path root) {
    /** The path may also be one that {@link #list} gave. */
    Optional<String> read(String path) {
        try {
            return Optional.of(new String(Files.readAllBytes(root.resolve(path)), UTF_8).strip());
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    List<String> list(String folder, String glob) {
        List<String> paths = new ArrayList<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(root.resolve(folder), glob)) {
            entries.forEach(entry -> paths.add(folder + "/" + entry.getFileName()));
            return paths.stream().sorted().toList();
        } catch (IOException absent) {
            return List.of();
        }
    }
}
