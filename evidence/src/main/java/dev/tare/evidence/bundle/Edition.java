package dev.tare.evidence.bundle;

import dev.tare.core.file.Code;
import dev.tare.core.file.Sha256;
import dev.tare.core.model.Result;
import dev.tare.html.HtmlReport;
import dev.tare.report.Sentences;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/**
 * A hash of the code that lays out pages. Only the edition that wrote a page can be expected to write the same bytes
 * again, and a version number would not tell two builds between releases apart.
 */
final class Edition {
    private Edition() {}

    static String current() throws IOException {
        MessageDigest digest = Sha256.start();
        for (Class<?> ofModule : List.of(Result.class, Sentences.class, HtmlReport.class, Edition.class)) {
            Path code = Code.of(ofModule);
            if (Files.isDirectory(code)) {
                add(code, digest);
            } else {
                try (FileSystem jar = FileSystems.newFileSystem(code)) {
                    add(jar.getPath("/"), digest);
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    /** META-INF says when and how a jar was packed. */
    private static void add(Path top, MessageDigest digest) throws IOException {
        try (Stream<Path> paths = Files.walk(top)) {
            for (Path file : paths.filter(Files::isRegularFile)
                    .filter(path -> !path.startsWith(top.resolve("META-INF")))
                    .sorted()
                    .toList()) {
                digest.update(Files.readAllBytes(file));
            }
        }
    }
}
