package dev.tare.maven;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.io.ModelReader;
import org.apache.maven.model.profile.ProfileSelector;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.ToolchainManager;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the tests, and measures the JMH benchmarks and matrices among them. It runs once, when every module has been
 * built, so that nothing runs beside a measurement.
 */
@Mojo(name = "bench", aggregator = true, threadSafe = true, requiresDependencyResolution = ResolutionScope.TEST)
@Execute(phase = LifecyclePhase.PROCESS_TEST_CLASSES, lifecycle = "bench")
public final class BenchMojo extends JvmOptions {
    /** Git revisions to compare the working tree with. The first is the baseline. */
    @Parameter(property = "tare.against")
    List<String> against = List.of();

    /** Files or folders of the working tree to give every side before its build, such as a new benchmark. */
    @Parameter(property = "tare.overlay")
    List<String> overlay = List.of();

    /** Build the revisions again, even where an earlier run has. */
    @Parameter(property = "tare.rebuild")
    boolean rebuild;

    /** Measure although the revisions seem to share their code. */
    @Parameter(property = "tare.allowShared")
    boolean allowShared;

    /** Data that each side may read in its own version, although the code differs too. */
    @Parameter(property = "tare.allowDifferent")
    List<String> allowDifferent = List.of();

    /** The JVM under test: a JDK's folder or its java. The default is the module's toolchain, or else Maven's JDK. */
    @Parameter(property = "tare.java")
    @Nullable
    String java;

    /** Measure nothing. */
    @Parameter(property = "tare.skip")
    boolean skip;

    private final MavenSession session;
    private final MojoExecution execution;
    private final JdkHomes jdks;
    private final RemovedModules removed;

    @Inject
    public BenchMojo(
            MavenSession session,
            MojoExecution execution,
            ToolchainManager toolchains,
            ModelReader poms,
            ProfileSelector profiles) {
        this.session = session;
        this.execution = execution;
        jdks = new JdkHomes(session, toolchains);
        removed = new RemovedModules(session, poms, profiles);
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip) {
            getLog().info("Benchmarks are skipped.");
            return;
        }
        MojoParameters.of(execution.getMojoDescriptor()).refuseOthers(session);
        PluginDescriptor plugin = execution.getMojoDescriptor().getPluginDescriptor();
        List<BuiltModule> candidates = candidates();
        List<String> failures = new ArrayList<>();
        try (TareProcess tare = new TareProcess(
                plugin.getArtifacts(), jdks.known(), session.getRequest().isInteractiveMode())) {
            List<BuiltModule> modules = withBenchmarks(candidates, tare);
            if (!against.isEmpty() && isGated()) {
                failures.addAll(losses(modules, tare));
            }
            if (modules.isEmpty() && failures.isEmpty() && !isBound()) {
                throw new MojoFailureException(FailureMessages.nothingFound(bench));
            }
            for (BuiltModule module : modules) {
                getLog().info("Benchmarks of " + module.name());
                List<String> words = side(module);
                words.addAll(options(top(), modules.size() > 1 ? module.name() : ""));
                Map<String, String> variables = Map.of();
                if (against.isEmpty()) {
                    module.installedAmong(session.getAllProjects())
                            .forEach(name -> getLog().warn(
                                            name + " is measured as it was last installed; add -am to build it."));
                } else {
                    RevisionBuild build = new RevisionBuild(session, execution.getMojoDescriptor(), module);
                    words.addAll(revisions(build));
                    variables = build.variables();
                }
                getLog().debug("tare jvm " + words);
                int status = tare.run(module.folder(), words, variables);
                if (status != 0) {
                    failures.add(FailureMessages.of(module.name(), status, !against.isEmpty()));
                }
                if (FailureMessages.isSignal(status)) {
                    break;
                }
            }
        } catch (IOException e) {
            throw new MojoExecutionException("tare could not be run: " + e, e);
        }
        if (!failures.isEmpty()) {
            throw new MojoFailureException(String.join("\n", failures));
        }
    }

    /** Whether the goal is bound to a phase. It then runs once in each module, and measures only that module. */
    private boolean isBound() {
        return execution.getSource() == MojoExecution.Source.LIFECYCLE;
    }

    private List<BuiltModule> chosen() {
        List<MavenProject> projects = isBound() ? List.of(session.getCurrentProject()) : session.getProjects();
        return projects.stream().map(BuiltModule::new).toList();
    }

    private List<BuiltModule> candidates() throws MojoFailureException {
        if (isBound() && session.isParallel() && session.getProjects().size() > 1) {
            throw new MojoFailureException(
                    "Bound to a phase of a parallel build, tare:bench would measure beside other modules' builds."
                            + " Name the goal on the command line instead, or leave out -T.");
        }
        List<BuiltModule> candidates =
                chosen().stream().filter(BuiltModule::mayHaveBenchmarks).toList();
        for (BuiltModule module : candidates) {
            if (module.skipsTestCompilation(session)) {
                throw new MojoFailureException("maven.test.skip keeps the benchmarks of " + module.name()
                        + " from being compiled. Leave it out: tare:bench runs no tests.");
            }
        }
        return candidates;
    }

    private List<BuiltModule> withBenchmarks(List<BuiltModule> candidates, TareProcess tare)
            throws IOException, MojoFailureException {
        List<BuiltModule> modules = new ArrayList<>();
        for (BuiltModule module : candidates) {
            module.writeClassPath();
            // Listing takes seconds, and a single module's run says by itself if it finds nothing.
            if ((candidates.size() == 1 && !isBound()) || tare.findsBenchmarks(module, listing(module), Map.of())) {
                modules.add(module);
            }
        }
        return modules;
    }

    /** Finds modules that have lost all their benchmarks. They are skipped, but must still fail a gate. */
    private List<String> losses(List<BuiltModule> measured, TareProcess tare) throws IOException {
        List<String> losses = new ArrayList<>();
        for (BuiltModule module : chosen()) {
            if (!measured.contains(module)
                    && new ModuleRevisions(against, module.folder())
                            .baselineMayHaveBenchmarks(module.project().getTestCompileSourceRoots())) {
                getLog().info("Looking for benchmarks that " + module.name() + " has lost");
                RevisionBuild build = new RevisionBuild(session, execution.getMojoDescriptor(), module);
                List<String> words = listing(module);
                words.addAll(revisions(build));
                try {
                    if (tare.findsBenchmarks(module, words, build.variables())) {
                        losses.add(FailureMessages.lost(module.name(), against.get(0)));
                    }
                } catch (MojoFailureException refusal) {
                    losses.add(FailureMessages.lost(module.name(), against.get(0)) + "\n" + refusal.getMessage());
                }
            }
        }
        if (!isBound() || session.getCurrentProject().isExecutionRoot()) {
            losses.addAll(removed.failures(
                    against,
                    bench,
                    chosen().stream()
                            .filter(module -> !measured.contains(module))
                            .toList()));
        }
        return losses;
    }

    private List<String> revisions(RevisionBuild build) {
        return build.options(
                against,
                overlay.stream().map(top()::resolve).toList(),
                allowDifferent.stream().map(top()::resolve).toList(),
                rebuild,
                allowShared);
    }

    private List<String> listing(BuiltModule module) {
        List<String> words = side(module);
        words.addAll(bench == null ? List.of() : List.of("--bench=" + bench));
        words.addAll(jvmArgs == null ? List.of() : List.of("--jvm-args=" + jvmArgs));
        return words;
    }

    private List<String> side(BuiltModule module) {
        String jvm = java == null
                ? jdks.of(module.project())
                : java.contains("/") ? top().resolve(java).toString() : java;
        return new ArrayList<>(List.of(
                module.relative(module.testClasses()),
                "--classpath=@" + module.relative(module.classPathFile()),
                "--java=" + jvm));
    }

    private Path top() {
        return Path.of(session.getExecutionRootDirectory());
    }
}
