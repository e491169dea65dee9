package dev.tare.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.io.ModelReader;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Used by <code>tare:bench</code>. Writes one side's test class path to target/tare.classpath. */
@Mojo(name = "classpath", threadSafe = true, requiresDependencyResolution = ResolutionScope.TEST)
public final class ClassPathMojo extends AbstractMojo {
    /** The top of the checkout. If it is set, no dependency that the checkout builds may come from a repository. */
    @Parameter(property = "tare.tree")
    @Nullable
    String tree;

    private final MavenSession session;
    private final MavenProject project;
    private final ModelReader reader;

    @Inject
    public ClassPathMojo(MavenSession session, MavenProject project, ModelReader reader) {
        this.session = session;
        this.project = project;
        this.reader = reader;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        // The module to measure comes last. The others were built only because it depends on them.
        if (!project.equals(session.getProjects().get(session.getProjects().size() - 1))) {
            return;
        }
        try {
            if (tree != null) {
                refuseInstalled(Path.of(tree).toRealPath());
            }
            new BuiltModule(project).writeClassPath();
        } catch (IOException e) {
            throw new MojoExecutionException("The class path could not be written: " + e, e);
        }
    }

    private void refuseInstalled(Path top) throws IOException, MojoFailureException {
        PomFiles poms = new PomFiles(top, reader);
        Path repository =
                session.getRepositorySession().getLocalRepository().getBasedir().toPath();
        for (Artifact artifact : project.getArtifacts()) {
            Optional<Path> pom = poms.making(artifact);
            if (pom.isPresent() && artifact.getFile().toPath().startsWith(repository)) {
                throw new MojoFailureException(artifact.getArtifactId() + " is made by " + top.relativize(pom.get())
                        + ", which is not part of this build, so every side would run the copy that was last installed."
                        + " Run Maven from a pom that has both as modules, with -pl :" + project.getArtifactId()
                        + " -am, or add -Dtare.allowShared to measure the installed copy.");
            }
        }
    }
}
