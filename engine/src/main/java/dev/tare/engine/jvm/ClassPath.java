package dev.tare.engine.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The values of {@code --classpath}. One that is {@code @FILE} stands for what that file lists on each side. */
record ClassPath(List<String> values) {
    /** The entries that are on the command line itself. */
    List<String> given() {
        return values.stream()
                .filter(value -> !isList(value))
                .flatMap(value -> entries(value).stream())
                .toList();
    }

    /** The words say where that folder is, for a message. */
    List<String> in(Path folder, String where) throws IOException {
        List<String> entries = new ArrayList<>();
        for (String value : values) {
            entries.addAll(isList(value) ? read(value, folder, where) : entries(value));
        }
        return entries;
    }

    /** The files that list entries. */
    List<String> lists() {
        return values.stream()
                .filter(ClassPath::isList)
                .map(value -> value.substring(1))
                .toList();
    }

    /** With each wildcard replaced by its folder. */
    static List<String> paths(List<String> entries) {
        return entries.stream().map(entry -> entry.replaceFirst("/?\\*$", "")).toList();
    }

    private static boolean isList(String value) {
        return value.startsWith("@");
    }

    private static List<String> read(String value, Path folder, String where) throws IOException {
        Path file = folder.resolve(value.substring(1));
        if (!Files.isRegularFile(file)) {
            throw new UsageException(
                    "--classpath " + value + ": there is no such file" + where,
                    where.isEmpty() ? null : "have --build write it");
        }
        String text = new String(Files.readAllBytes(file), UTF_8).replaceFirst("^\\uFEFF", "");
        if (text.indexOf('\0') >= 0 || text.indexOf('\ufffd') >= 0) {
            throw new UsageException("--classpath " + value + " is not UTF-8 text" + where);
        }
        return text.lines().flatMap(line -> entries(line).stream()).toList();
    }

    private static List<String> entries(String path) {
        return Stream.of(path.strip().split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .toList();
    }
}
