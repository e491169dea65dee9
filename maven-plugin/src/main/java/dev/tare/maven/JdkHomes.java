package dev.tare.maven;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;

/** The homes of the JDKs that Maven knows. */
record JdkHomes(MavenSession session, ToolchainManager toolchains) {
    /** Maven's own JDK, and then that of every toolchain. */
    List<String> known() {
        return Stream.concat(
                        Stream.of(System.getProperty("java.home")),
                        toolchains.getToolchains(session, "jdk", Map.of()).stream()
                                .map(toolchain -> toolchain.findTool("java"))
                                .filter(Objects::nonNull)
                                .map(JdkHomes::home))
                .toList();
    }

    /** The JDK that runs a module's tests. */
    String of(MavenProject project) {
        MavenSession asModule = session.clone();
        asModule.setCurrentProject(project);
        return Optional.ofNullable(toolchains.getToolchainFromBuildContext("jdk", asModule))
                .map(toolchain -> toolchain.findTool("java"))
                .map(JdkHomes::home)
                .orElse(System.getProperty("java.home"));
    }

    private static String home(String java) {
        return Path.of(java, "..", "..").normalize().toString();
    }
}
