package dev.tare.maven;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Used by <code>tare:bench</code>. Forces every class to be compiled again, since old constants may be inlined. */
@Mojo(name = "refresh", threadSafe = true)
public final class RefreshMojo extends AbstractMojo {
    /** If there are revisions, a snapshot is measured instead of this folder, so nothing here needs compiling again. */
    @Parameter(property = "tare.against")
    List<String> against = List.of();

    /** Do nothing. */
    @Parameter(property = "tare.skip")
    boolean skip;

    private final MavenProject project;
    private final MojoExecution execution;

    @Inject
    public RefreshMojo(MavenProject project, MojoExecution execution) {
        this.execution = execution;
        this.project = project;
    }

    @Override
    public void execute() throws MojoExecutionException {
        // A side's build names this goal on its command line, and sets tare.skip only to avoid measuring.
        if (execution.getSource() != MojoExecution.Source.CLI && (skip || !against.isEmpty())) {
            return;
        }
        try {
            markStale(project.getBuild().getOutputDirectory());
            markStale(project.getBuild().getTestOutputDirectory());
        } catch (IOException e) {
            throw new MojoExecutionException("The classes could not be marked as stale: " + e, e);
        }
    }

    /** The classes are not deleted, since a plugin that unpacked one here may not do so again. */
    private void markStale(String folder) throws IOException {
        Path output = Path.of(folder).normalize();
        if (Files.isDirectory(output) && output.startsWith(project.getBuild().getDirectory())) {
            try (Stream<Path> files = Files.walk(output)) {
                for (Path file :
                        files.filter(one -> one.toString().endsWith(".class")).toList()) {
                    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
                }
            }
        }
    }
}
