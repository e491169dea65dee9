package dev.tare.maven;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.io.ModelParseException;
import org.apache.maven.model.io.ModelReader;
import org.jspecify.annotations.Nullable;

/** The projects of a checkout, whether or not they are modules of the build. */
final class PomFiles {
    private static final Pattern NO_PROJECTS = Pattern.compile("\\..+|target|node_modules");

    private final Map<Path, Model> models = new TreeMap<>();

    PomFiles(Path top, ModelReader reader) throws IOException {
        Files.walkFileTree(top, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                // A project's src/ may hold poms as the data of its tests.
                if (!folder.equals(top)
                        && (NO_PROJECTS
                                        .matcher(String.valueOf(folder.getFileName()))
                                        .matches()
                                || folder.endsWith("src/test")
                                || folder.endsWith("src/it"))) {
                    return FileVisitResult.SKIP_SUBTREE;
                }
                Path pom = folder.resolve("pom.xml");
                if (Files.isRegularFile(pom)) {
                    try {
                        models.put(pom, reader.read(pom.toFile(), Map.of(ModelReader.IS_STRICT, false)));
                    } catch (ModelParseException notAProject) {
                        // Nothing can have been installed from it.
                    }
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
                return FileVisitResult.CONTINUE;
            }
        });
    }

    Optional<Path> making(Artifact artifact) {
        return models.entrySet().stream()
                .filter(pom -> makes(pom.getValue(), artifact))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** A snapshot matches in any version, since its number is easily out of date. A release must match exactly. */
    private static boolean makes(Model model, Artifact artifact) {
        Parent parent = model.getParent() == null ? new Parent() : model.getParent();
        return artifact.getArtifactId().equals(model.getArtifactId())
                && mayBe(model.getGroupId() == null ? parent.getGroupId() : model.getGroupId(), artifact.getGroupId())
                && (artifact.isSnapshot()
                        || mayBe(
                                model.getVersion() == null ? parent.getVersion() : model.getVersion(),
                                artifact.getBaseVersion()));
    }

    private static boolean mayBe(@Nullable String declared, String actual) {
        return declared == null || declared.contains("${") || declared.equals(actual);
    }
}
