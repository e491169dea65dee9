package dev.tare.evidence.bundle;

import dev.tare.core.file.Sha256;
import dev.tare.core.model.UsageException;
import dev.tare.report.view.PageVersion;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * Says which format a bundle has, and what its files held when they were written.
 *
 * @param version of the pages. Its number is the bundle's format, and so also stands for the statistics behind the
 *     verdicts, which must stay the same for bundles that have it.
 * @param values has, under the name of each file, the SHA-256 of its text with Unix line endings
 */
record Manifest(PageVersion version, Properties values) {
    static final String NAME = "manifest.txt";

    static void write(Path folder) throws IOException {
        StringBuilder text = new StringBuilder("# Check this folder with: tare evidence verify FOLDER\n");
        text.append("format = " + PageVersion.CURRENT.number + "\n");
        for (String file : Bundle.CONTENT) {
            text.append(file + " = " + Sha256.of(Bundle.text(folder.resolve(file))) + "\n");
        }
        Files.writeString(folder.resolve(NAME), text);
    }

    /** Empty if the manifest is damaged. Throws {@link UsageException} for a format that is yet to come. */
    static Optional<Manifest> read(Path folder) throws IOException {
        Properties values = new Properties();
        values.load(new StringReader(Bundle.text(folder.resolve(NAME)).replace("\\", "")));
        String format = values.getProperty("format", "").strip();
        if (!format.matches("[1-9]\\d{0,8}")) {
            return Optional.empty();
        }
        PageVersion version = Stream.of(PageVersion.values())
                .filter(known -> known.number == Integer.parseInt(format))
                .findFirst()
                .orElseThrow(() -> new UsageException(folder + " has format " + format + ", which needs a newer tare"));
        return Optional.of(new Manifest(version, values));
    }

    BundleFinding checkHashes(Path folder) throws IOException {
        List<String> edited = new ArrayList<>();
        for (String file : Bundle.CONTENT) {
            String recorded = values.getProperty(file, "").strip();
            if (!recorded.equals(Sha256.of(Bundle.text(folder.resolve(file))))) {
                edited.add(file);
            }
        }
        return BundleFinding.of(edited, "The files have the hashes that were recorded.", "Edited since the recording");
    }
}
