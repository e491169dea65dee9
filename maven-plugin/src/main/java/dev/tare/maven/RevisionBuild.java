package dev.tare.maven;

import static dev.tare.core.experiment.Settings.ALLOW_SHARED;
import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.OVERLAY;
import static java.util.stream.Collectors.joining;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.host.Git;
import dev.tare.core.text.ShellLine;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.jspecify.annotations.Nullable;

/** Turns this run of Maven into the command with which tare builds one module on each side. */
final class RevisionBuild {
    private final MavenSession session;
    private final MavenExecutionRequest request;
    private final String plugin;
    private final MojoParameters parameters;
    private final BuiltModule module;
    private final MavenConfig config;

    /** The plugin's whole coordinates are used, since a revision's pom may not name it. */
    RevisionBuild(MavenSession session, MojoDescriptor goal, BuiltModule module) throws IOException {
        this.session = session;
        plugin = goal.getPluginDescriptor().getId();
        parameters = MojoParameters.of(goal);
        this.module = module;
        request = session.getRequest();
        config = MavenConfig.of(request.getMultiModuleProjectDirectory().toPath());
    }

    /** With this as its build. */
    Experiment addTo(Experiment experiment) {
        return experiment.with(BUILD, command(experiment.has(OVERLAY), experiment.has(ALLOW_SHARED)));
    }

    /** The user's properties, as variables. They may hold a password, and results record the build command. */
    Map<String, String> variables() {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String name : new TreeSet<>(request.getUserProperties().stringPropertyNames())) {
            if (!parameters.names().contains(name) && !name.equals("maven.repo.local") && !config.isOnlyInFile(name)) {
                variables.put(
                        "TARE_PROPERTY_" + variables.size(),
                        "-D" + name + "=" + request.getUserProperties().getProperty(name));
            }
        }
        return variables;
    }

    private String command(boolean addsApis, boolean allowShared) {
        Path pom = request.getPom().toPath();
        List<String> words = new ArrayList<>(List.of(
                Path.of(session.getSystemProperties().getProperty("maven.home"), "bin", "mvn")
                        .toString(),
                "--batch-mode",
                "--quiet",
                "--file",
                module.relative(pom),
                "--projects",
                pom.resolveSibling("")
                        .relativize(module.project().getFile().toPath())
                        .toString(),
                "--also-make",
                "-Dtare.skip",
                "-Dmaven.repo.local=" + localRepository()));
        words.addAll(request.isOffline() ? List.of("--offline") : List.of());
        words.addAll(file("--settings", request.getUserSettingsFile()));
        words.addAll(file("--global-settings", request.getGlobalSettingsFile()));
        words.addAll(file("--toolchains", request.getUserToolchainsFile()));
        Stream.concat(
                        request.getActiveProfiles().stream(),
                        request.getInactiveProfiles().stream().map(id -> "!" + id))
                .filter(id -> !config.isOnlyInFile(id))
                .distinct()
                .sorted()
                .forEach(id -> words.add("-P" + id));
        if (!allowShared) {
            words.add("-Dtare.tree=" + module.relative(Git.root(module.folder()).orElse(module.folder())));
        }
        if (addsApis) {
            words.add(module.apis().stream()
                    .map(api -> api.getGroupId() + ":" + api.getArtifactId() + ":" + api.getBaseVersion())
                    .collect(joining(",", "-Dtare.apis=", "")));
            words.add(plugin + ":add-apis");
        }
        words.addAll(List.of(plugin + ":refresh", "process-test-classes", plugin + ":classpath"));
        return ShellLine.of(words)
                + variables().keySet().stream()
                        .map(name -> " \"$" + name + "\"")
                        .collect(joining());
    }

    private static List<String> file(String option, @Nullable File file) {
        return file != null && file.isFile() ? List.of(option, file.getAbsolutePath()) : List.of();
    }

    private Path localRepository() {
        return session.getRepositorySession()
                .getLocalRepository()
                .getBasedir()
                .toPath()
                .toAbsolutePath()
                .normalize();
    }
}
