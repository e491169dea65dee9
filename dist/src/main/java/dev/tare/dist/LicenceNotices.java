package dev.tare.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The licences of the jars that are really shipped. A jar whose licence is not known fails the build. */
final class LicenceNotices {
    private static final Pattern LEGAL =
            Pattern.compile("(?i).*(LICEN[SC]E|NOTICE|THIRD-PARTY|COPYING)(\\.txt|\\.md)?");

    private static final String INTRODUCTION = """
            tare is under the Apache License 2.0, which is in LICENSE. This archive also holds the software below.

            runtime/ is made from OpenJDK, under the GNU General Public License version 2 with the Classpath Exception.
            Its licences are in runtime/legal/. It is %s %s,
            whose source is at https://openjdk.org/projects/jdk-updates/ and with its maker, %s.
            """.formatted(
                    System.getProperty("java.runtime.name"), Runtime.version(), System.getProperty("java.vendor"));

    private LicenceNotices() {}

    /** Each file in {@code supplements} is named after an artifact, and holds licence text that its jar lacks. */
    static String of(Path lib, Path supplements) throws IOException {
        StringBuilder notices = new StringBuilder(INTRODUCTION);
        try (Stream<Path> files = Files.list(lib)) {
            for (Path jar : files.sorted().toList()) {
                String name = jar.getFileName().toString();
                if (!name.startsWith("tare-")) {
                    notices.append("\n%1$s\nlib/%2$s\n%1$s\n".formatted("=".repeat(100), name));
                    texts(jar, supplements.resolve(name.replaceFirst("-\\d.*", ".txt")))
                            .forEach(text -> notices.append('\n')
                                    .append(text.stripTrailing())
                                    .append('\n'));
                }
            }
        }
        return notices.toString();
    }

    private static List<String> texts(Path jar, Path supplement) throws IOException {
        List<String> texts = new ArrayList<>();
        if (Files.exists(supplement)) {
            texts.add(Files.readString(supplement));
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (LEGAL.matcher(entry.getName()).matches()) {
                    texts.add("---- " + entry.getName() + " ----\n\n"
                            + new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
        if (texts.isEmpty()) {
            throw new IOException(jar.getFileName() + " holds no licence: look it up, and put it in " + supplement);
        }
        return texts;
    }
}
