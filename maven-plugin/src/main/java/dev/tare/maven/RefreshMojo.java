package dev.tare.maven;

import java.io.IOException;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Used by <code>tare:bench</code>. Has every class compiled again, as Maven may leave old constants in them. */
@Mojo(name = "refresh", threadSafe = true)
public final class RefreshMojo extends AbstractMojo {
    /** With revisions, the working tree is built again anyway. */
    @Parameter(property = "tare.against")
    List<String> against = List.of();

    /** Do nothing. */
    @Parameter(property = "tare.skip")
    boolean skip;

    private final MavenProject project;

    @Inject
    public RefreshMojo(MavenProject project) {
        this.project = project;
    }

    @Override
    public void execute() throws MojoExecutionException {
        if (skip || !against.isEmpty()) {
            return;
        }
        try {
            new Leftovers(project, List.of()).clear();
        } catch (IOException e) {
            throw new MojoExecutionException("The classes could not be marked as stale: " + e, e);
        }
    }
}
