package dev.tare.maven;

import java.util.List;
import javax.inject.Inject;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Exclusion;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Used by <code>tare:bench</code>. Lets a revision that is older than the project's first benchmark compile one. */
@Mojo(name = "lend", threadSafe = true)
public final class LendMojo extends AbstractMojo {
    /** The libraries that benchmarks are written against, each as group:artifact:version. */
    @Parameter(property = "tare.lend")
    List<String> lend = List.of();

    private final MavenProject project;

    @Inject
    public LendMojo(MavenProject project) {
        this.project = project;
    }

    @Override
    @SuppressWarnings("deprecation") // nothing else makes Maven resolve a project's dependencies again
    public void execute() {
        for (String coordinates : lend) {
            if (project.getDependencies().stream()
                    .noneMatch(own -> coordinates.startsWith(own.getGroupId() + ":" + own.getArtifactId() + ":"))) {
                project.getModel().addDependency(alone(coordinates.split(":", 3)));
                project.setDependencyArtifacts(null);
            }
        }
    }

    /** Without what it depends on, which could change the versions that the revision gets. */
    private static Dependency alone(String[] coordinates) {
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
