package dev.tare.evidence.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Folders;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.ResultFile;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.formats.read.ResultReader;
import dev.tare.formats.read.SavedText;
import dev.tare.html.HtmlReport;
import dev.tare.report.view.PageVersion;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The folder of one recording: the raw result, its two pages and a manifest. */
public final class Bundle {
    public static final String RESULT = "result.json";

    static final String MARKDOWN = "README.md";
    static final String HTML = "report.html";
    static final List<String> CONTENT = List.of(RESULT, MARKDOWN, HTML);

    private static final String PARENT = "benchmark-results";
    private static final String CLEAN = "-clean-";
    private static final Pattern FILE = Pattern.compile("(.*/)?" + PARENT + "/[^/]+" + CLEAN + "[^/]+/([^/]+)");
    private static final int SHORT_COMMIT = 7;

    private Bundle() {}

    /** Finds out, before hours are spent, whether a bundle can be written beside the declarations in this folder. */
    public static void checkWritable(Path project) {
        Path parent = project.resolve(PARENT);
        try {
            OutputFile.checkWritable(Files.exists(parent) ? parent.resolve(Manifest.NAME) : parent);
        } catch (IOException e) {
            throw new UsageException("cannot write in " + parent + ": " + OutputFile.describe(e));
        }
    }

    /** Writes a new folder, which appears whole or not at all, and returns it. The result must be bound to a commit. */
    public static Path write(Result result, Path project) throws IOException {
        Path parent = Files.createDirectories(project.resolve(PARENT));
        Path draft = Files.createDirectory(parent.resolve(".draft" + CLEAN + UUID.randomUUID()));
        try {
            OutputFile.replace(draft.resolve(RESULT), stream -> ResultFile.write(result, stream));
            // The pages are made from the saved file, as they will be when the bundle is verified.
            Result saved = ResultReader.read(draft.resolve(RESULT));
            for (Map.Entry<String, String> page :
                    pages(saved, PageVersion.CURRENT).entrySet()) {
                Files.writeString(draft.resolve(page.getKey()), page.getValue());
            }
            Manifest.write(draft);
            return publish(draft, result.environment());
        } finally {
            Folders.delete(draft);
        }
    }

    /** Whether a path in a repository is that of a file of some bundle, and so no part of what is measured. */
    public static boolean owns(String path) {
        Matcher file = FILE.matcher(path);
        return file.matches() && isPart(file.group(2));
    }

    public static String shortId(String commit) {
        return commit.substring(0, Math.min(commit.length(), SHORT_COMMIT));
    }

    /** Whether a path is that of a file of the bundle whose own paths begin so. */
    static boolean isPart(String path, String prefix) {
        return path.startsWith(prefix) && isPart(path.substring(prefix.length()));
    }

    private static boolean isPart(String fileName) {
        return CONTENT.contains(fileName) || fileName.equals(Manifest.NAME);
    }

    /** By file name. */
    static Map<String, String> pages(Result result, PageVersion version) throws IOException {
        String html = SavedText.of(HtmlReport.page(List.of(result), version).getBytes(UTF_8));
        return new TreeMap<>(Map.of(MARKDOWN, BundleReadme.of(result, version), HTML, html));
    }

    /** Git may have changed the line endings on the way. */
    static String text(Path file) throws IOException {
        return SavedText.of(Files.readAllBytes(file));
    }

    public static String commit(Environment environment) {
        return requireNonNull(requireNonNull(environment.checkout()).commit());
    }

    private static Path publish(Path draft, Environment environment) throws IOException {
        String os = System.getProperty("os.name")
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^mac.*", "macos")
                .replaceFirst("\\W.*", "");
        String name = LocalDate.ofInstant(environment.date(), ZoneOffset.UTC) + "-" + os + CLEAN
                + shortId(commit(environment));
        for (int run = 1; ; run++) {
            try {
                return Files.move(draft, draft.resolveSibling(run == 1 ? name : name + "-" + run));
            } catch (FileAlreadyExistsException earlierRun) {
                // Another run has that name, so try the next.
            }
        }
    }
}
