package dev.tare.maven;

import java.util.List;
import javax.inject.Inject;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Used by <code>tare:bench</code>. Adds JMH or tare-bench to a revision that is older than the first benchmark. */
@Mojo(name = "add-apis", threadSafe = true)
public final class AddApisMojo extends AbstractMojo {
    /** The libraries that benchmarks are written against, each as group:artifact:version. */
    @Parameter(property = "tare.apis")
    List<String> apis = List.of();

    private final MavenProject project;

    @Inject
    public AddApisMojo(MavenProject project) {
        this.project = project;
    }

    @Override
    @SuppressWarnings("deprecation") // nothing else makes Maven resolve a project's dependencies again
    public void execute() {
        for (String coordinates : apis) {
            if (project.getDependencies().stream()
                    .noneMatch(own -> coordinates.startsWith(own.getGroupId() + ":" + own.getArtifactId() + ":"))) {
                project.getModel().addDependency(withoutTransitive(coordinates.split(":", 3)));
                project.setDependencyArtifacts(null);
            }
        }
    }

    /** Leaves out the library's own dependencies, which could change the versions that the revision gets. */
    private static Dependency withoutTransitive(String[] coordinates) {
        Exclusion everything = new Exclusion();
        everything.setGroupId("*");
        everything.setArtifactId("*");
        Dependency dependency = new Dependency();
        dependency.setGroupId(coordinates[0]);
        dependency.setArtifactId(coordinates[1]);
        dependency.setVersion(coordinates[2]);
        dependency.setScope("provided");
        dependency.addExclusion(everything);
        return dependency;
    }
}
