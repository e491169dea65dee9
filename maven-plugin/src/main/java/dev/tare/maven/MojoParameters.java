package dev.tare.maven;

import java.util.List;
import java.util.Objects;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.descriptor.Parameter;

/** The properties that set a goal's parameters. */
record MojoParameters(List<String> names) {
    static MojoParameters of(MojoDescriptor goal) {
        return new MojoParameters(goal.getParameters().stream()
                .map(Parameter::getExpression)
                .filter(Objects::nonNull)
                .map(expression -> expression.replaceAll("[${}]", ""))
                .sorted()
                .toList());
    }

    /** Refuses unknown {@code tare.*} properties. Maven would ignore a mistyped one, and so skip a gate. */
    void refuseOthers(MavenSession session) throws MojoFailureException {
        for (String name : session.getUserProperties().stringPropertyNames()) {
            if (name.startsWith("tare.")
                    && !names.contains(name)
                    && session.getAllProjects().stream()
                            .noneMatch(project -> project.getProperties().containsKey(name))) {
                throw new MojoFailureException(name + " is neither a parameter of tare:bench nor a property of the pom."
                        + " The parameters are " + String.join(", ", names) + ".");
            }
        }
    }
}
