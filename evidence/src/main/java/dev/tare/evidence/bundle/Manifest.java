package dev.tare.evidence.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.file.Sha256;
import dev.tare.core.model.UsageException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/**
 * Says which format a bundle has, what laid out its pages, and what its files held when they were written.
 *
 * @param hashes by file name, the SHA-256 of its text with Unix line endings
 */
record Manifest(String edition, Map<String, String> hashes) {
    static final String NAME = "manifest.txt";

    /**
     * Stands for the files of a bundle, the statistics behind its verdicts and the {@link PageFigures} of its pages,
     * which a later layout may move and add to, but not drop or round otherwise. Any other change needs a new number,
     * and must keep the old way for bundles with an old one; a test holds a real bundle of each.
     */
    private static final int FORMAT = 1;

    static void write(Path folder) throws IOException {
        StringBuilder text = new StringBuilder("# Check this folder with: tare evidence verify FOLDER\n");
        text.append("format = " + FORMAT + "\n").append("edition = " + Edition.current() + "\n");
        for (String file : Bundle.CONTENT) {
            text.append(file + " = " + hash(Bundle.text(folder.resolve(file))) + "\n");
        }
        Files.writeString(folder.resolve(NAME), text);
    }

    /** Empty if it is damaged. Throws {@link UsageException} for a format that is yet to come. */
    static Optional<Manifest> read(Path folder) throws IOException {
        Properties values = new Properties();
        values.load(new StringReader(Bundle.text(folder.resolve(NAME)).replace("\\", "")));
        String format = values.getProperty("format", "").strip();
        if (!format.matches("[1-9]\\d{0,8}")) {
            return Optional.empty();
        }
        if (Integer.parseInt(format) > FORMAT) {
            throw new UsageException(folder + " has format " + format + ", which needs a newer tare");
        }
        Map<String, String> hashes = new HashMap<>();
        Bundle.CONTENT.forEach(
                file -> hashes.put(file, values.getProperty(file, "").strip()));
        String edition = values.getProperty("edition", "").strip();
        return edition.matches("\\p{XDigit}{64}") ? Optional.of(new Manifest(edition, hashes)) : Optional.empty();
    }

    boolean vouchesFor(String file, String text) {
        return hash(text).equals(hashes.get(file));
    }

    private static String hash(String text) {
        return HexFormat.of().formatHex(Sha256.start().digest(text.getBytes(UTF_8)));
    }
}
