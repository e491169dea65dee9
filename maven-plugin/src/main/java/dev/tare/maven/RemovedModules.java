package dev.tare.maven;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.maven.ModuleTree.Module;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.ModelReader;
import org.apache.maven.model.profile.DefaultProfileActivationContext;
import org.apache.maven.model.profile.ProfileSelector;
import org.jspecify.annotations.Nullable;

/**
 * Finds modules that had benchmarks in the baseline and have since been removed or moved. Maven knows nothing of those
 * modules, so the baseline's poms and sources are read from git.
 */
final class RemovedModules {
    private final MavenSession session;
    private final ModelReader reader;
    private final ProfileSelector selector;

    RemovedModules(MavenSession session, ModelReader reader, ProfileSelector selector) {
        this.session = session;
        this.reader = reader;
        this.selector = selector;
    }

    /**
     * Returns a message for each module whose removal fails the gate.
     *
     * @param skipped the modules of this run in which no benchmark was found
     */
    List<String> failures(List<String> against, @Nullable String filter, List<BuiltModule> skipped) throws IOException {
        MavenExecutionRequest request = session.getRequest();
        boolean isNarrowed =
                !request.getSelectedProjects().isEmpty() || request.getResumeFrom() != null || !request.isRecursive();
        if (isNarrowed || request.getPom() == null) {
            return List.of();
        }
        Path pom = request.getPom().toPath().toAbsolutePath().normalize();
        ModuleRevisions revisions = new ModuleRevisions(against, pom.resolveSibling(""));
        List<Module> before = ModuleTree.below(pom, revisions::readInBaseline, reader, this::activeProfiles);
        List<Module> now = present(pom);
        List<String> failures = new ArrayList<>();
        for (Module module : before) {
            if (now.stream().anyMatch(other -> other.folder().equals(module.folder()))) {
                continue;
            }
            Optional<Module> moved = now.stream()
                    .filter(other -> other.name().equals(module.name()))
                    .filter(other -> before.stream()
                            .noneMatch(old -> old.name().equals(other.name())
                                    && old.folder().equals(other.folder())))
                    .findFirst();
            if (moved.isEmpty()) {
                if (hadBenchmarks(module, revisions, filter)) {
                    failures.add(FailureMessages.removed(module.name(), against.get(0)));
                }
            } else if (skipped.stream()
                            .anyMatch(one -> one.folder().equals(moved.get().folder()))
                    && hadBenchmarks(module, revisions, filter)) {
                failures.add(FailureMessages.lost(module.name(), against.get(0)));
            }
        }
        return failures;
    }

    /** The working tree's modules, including those of inactive profiles and those that a property names. */
    private List<Module> present(Path pom) throws IOException {
        List<Module> modules = new ArrayList<>(ModuleTree.below(
                pom,
                file -> Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty(),
                reader,
                (model, folder) -> model.getProfiles()));
        session.getAllProjects()
                .forEach(project -> modules.add(new Module(
                        project.getArtifactId(),
                        project.getBasedir().toPath(),
                        project.getBuild().getTestSourceDirectory())));
        return modules;
    }

    private List<Profile> activeProfiles(Model model, Path folder) {
        MavenExecutionRequest request = session.getRequest();
        DefaultProfileActivationContext context = new DefaultProfileActivationContext()
                .setActiveProfileIds(request.getActiveProfiles())
                .setInactiveProfileIds(request.getInactiveProfiles())
                .setSystemProperties(request.getSystemProperties())
                .setUserProperties(request.getUserProperties())
                .setProjectProperties(model.getProperties())
                .setProjectDirectory(folder.toFile());
        return selector.getActiveProfiles(model.getProfiles(), context, problem -> {});
    }

    private static boolean hadBenchmarks(Module module, ModuleRevisions revisions, @Nullable String filter)
            throws IOException {
        for (Path file : revisions.usingApisInBaseline(module.folder().resolve(module.tests()))) {
            String text = new String(revisions.readInBaseline(file).orElseGet(() -> new byte[0]), UTF_8);
            if (new BenchmarkSource(String.valueOf(file.getFileName()), text).mayHaveBenchmarks(filter)) {
                return true;
            }
        }
        return false;
    }
}
