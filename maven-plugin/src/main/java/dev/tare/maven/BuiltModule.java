package dev.tare.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** A module whose tests have been compiled and whose dependencies have been resolved. */
record BuiltModule(MavenProject project) {
    private static final Set<String> APIS = Set.of("org.openjdk.jmh:jmh-core", "dev.tare:tare-bench");
    private static final String SKIP = "maven.test.skip";

    String name() {
        return project.getArtifactId();
    }

    Path folder() {
        return project.getBasedir().toPath();
    }

    Path testClasses() {
        return Path.of(project.getBuild().getTestOutputDirectory());
    }

    Path classPathFile() {
        return Path.of(project.getBuild().getDirectory(), "tare.classpath");
    }

    /** A path relative to the module's folder, so that each revision resolves it to its own file. */
    String relative(Path path) {
        String relative = folder().relativize(path).toString();
        return relative.isEmpty() ? "." : relative;
    }

    /** The libraries that benchmarks are written against. */
    List<Artifact> apis() {
        return project.getArtifacts().stream()
                .filter(artifact -> APIS.contains(artifact.getGroupId() + ":" + artifact.getArtifactId()))
                .toList();
    }

    boolean mayHaveBenchmarks() {
        return !apis().isEmpty() && Files.isDirectory(testClasses());
    }

    /** If so, the module's test classes are left over from an earlier build. */
    boolean skipsTestCompilation(MavenSession session) {
        return Boolean.parseBoolean(session.getUserProperties()
                .getProperty(SKIP, project.getProperties().getProperty(SKIP)));
    }

    /** The names of the given modules that this one gets from a repository, and not from their own folders. */
    List<String> installedAmong(List<MavenProject> modules) {
        return modules.stream()
                .filter(module -> project.getArtifacts().stream()
                        .anyMatch(artifact -> isMadeBy(artifact, module)
                                && !artifact.getFile()
                                        .toPath()
                                        .startsWith(module.getBuild().getDirectory())))
                .map(MavenProject::getArtifactId)
                .toList();
    }

    private static boolean isMadeBy(Artifact artifact, MavenProject module) {
        return artifact.getGroupId().equals(module.getGroupId())
                && artifact.getArtifactId().equals(module.getArtifactId())
                && artifact.getBaseVersion().equals(module.getVersion());
    }

    /** Writes the test class path, in Maven's order. Also makes the test classes' folder, which a revision may lack. */
    void writeClassPath() throws IOException {
        List<Path> entries = new ArrayList<>(List.of(Path.of(project.getBuild().getOutputDirectory())));
        project.getArtifacts().stream()
                .filter(artifact -> artifact.getArtifactHandler().isAddedToClasspath())
                .forEach(artifact -> entries.add(artifact.getFile().toPath()));
        Files.createDirectories(testClasses());
        Files.createDirectories(Path.of(project.getBuild().getDirectory()));
        Files.write(
                classPathFile(),
                entries.stream().filter(Files::exists).map(Path::toString).toList());
    }
}
