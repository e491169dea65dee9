package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Tells the properties and profiles of {@code .mvn/maven.config} from those that the user typed, which Maven cannot.
 * Only typed ones are passed to a revision's build, since the others would override the revision's own file.
 */
record MavenConfig(String file, String typed) {
    static MavenConfig of(Path top) throws IOException {
        Path file = top.resolve(".mvn/maven.config");
        return new MavenConfig(
                Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "",
                System.getProperty("sun.java.command", ""));
    }

    /** Whether only the file has this property or profile. */
    boolean isOnlyInFile(String name) {
        Pattern given = Pattern.compile(
                "(?<!\\S)\"?(?:-D\\s*|--define[\\s=]+|(?:-P\\s*|--activate-profiles[\\s=]+)(?:\\S*,)?)\"?[!+?-]?"
                        + Pattern.quote(name.replaceFirst("^!", "")) + "(?![^\\s=,\"])");
        return given.matcher(file.replaceAll("(?m)^#.*", "")).find()
                && !given.matcher(typed).find();
    }
}
