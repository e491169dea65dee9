package dev.tare.maven;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.model.Build;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/**
 * A revision is built from nothing, and the working tree on top of earlier builds. Those leave classes with old
 * constants in them or from an IDE's compiler, and the output of deleted files. Cleaning would lose the rest of target/.
 */
record Leftovers(MavenProject project, List<Path> filesOfRevisions) {
    /** The next build compiles every class again, and finds no output of a file that only the revisions have. */
    void clear() throws IOException {
        Build build = project.getBuild();
        clear(build.getOutputDirectory(), project.getCompileSourceRoots(), build.getResources());
        clear(build.getTestOutputDirectory(), project.getTestCompileSourceRoots(), build.getTestResources());
    }

    private void clear(String folder, List<String> sources, List<Resource> resources) throws IOException {
        Path output = Path.of(folder).normalize();
        if (!Files.isDirectory(output) || !output.startsWith(project.getBuild().getDirectory())) {
            return;
        }
        for (String root : sources) {
            for (String name : deletedFrom(root)) {
                if (name.endsWith(".java")) {
                    Files.deleteIfExists(output.resolve(name.replaceFirst("java$", "class")));
                }
            }
        }
        for (Resource resource : resources) {
            Path copies = output.resolve(requireNonNullElse(resource.getTargetPath(), ""));
            for (String name : deletedFrom(resource.getDirectory())) {
                Path copy = copies.resolve(name).normalize();
                if (copy.startsWith(output) && Files.isRegularFile(copy)) {
                    Files.delete(copy);
                }
            }
        }
        // Not deleted, since a plugin that unpacked one here may not do so again.
        try (Stream<Path> files = Files.walk(output)) {
            for (Path file :
                    files.filter(one -> one.toString().endsWith(".class")).toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            }
        }
    }

    private List<String> deletedFrom(String folder) {
        Path root = project.getBasedir().toPath().resolve(folder).normalize();
        return filesOfRevisions.stream()
                .filter(file -> file.startsWith(root) && !Files.exists(file))
                .map(file -> root.relativize(file).toString())
                .toList();
    }
}
