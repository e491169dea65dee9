package dev.tare.maven;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.ALLOW_DIFFERENT;
import static dev.tare.core.experiment.Settings.ALLOW_SHARED;
import static dev.tare.core.experiment.Settings.CLASSPATH;
import static dev.tare.core.experiment.Settings.INPUTS;
import static dev.tare.core.experiment.Settings.JAVA;
import static dev.tare.core.experiment.Settings.OVERLAY;
import static dev.tare.core.experiment.Settings.REBUILD;
import static java.util.stream.Collectors.joining;

import dev.tare.api.TareProcess;
import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.model.UsageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
                plugin.getArtifacts().stream()
                        .map(jar -> jar.getFile().toString())
                        .collect(joining(File.pathSeparator)),
                jdks.known())) {
            List<BuiltModule> modules = withBenchmarks(candidates, tare);
            if (!against.isEmpty() && isGated()) {
                failures.addAll(losses(modules, tare));
            }
            if (modules.isEmpty() && failures.isEmpty() && !isBound()) {
                throw new MojoFailureException(FailureMessages.nothingFound(bench));
            }
            for (BuiltModule module : modules) {
                getLog().info("Benchmarks of " + module.name());
                if (against.isEmpty()) {
                    module.installedAmong(session.getAllProjects())
                            .forEach(name -> getLog().warn(
                                            name + " is measured as it was last installed; add -am to build it."));
                }
                int status = measure(
                        tare,
                        command(
                                tare,
                                module,
                                addTo(side(module)),
                                !against.isEmpty(),
                                options(top(), modules.size() > 1 ? module.name() : "")));
                if (status != 0) {
                    failures.add(FailureMessages.of(module.name(), status, !against.isEmpty()));
                }
                if (FailureMessages.isSignal(status)) {
                    break;
                }
            }
        } catch (UsageException e) {
            throw new MojoFailureException(e.getMessage(), e);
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
            if ((candidates.size() == 1 && !isBound()) || findsBenchmarks(tare, module, false)) {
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

                try {
                    if (findsBenchmarks(tare, module, true)) {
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

    /** On a terminal tare draws for itself; elsewhere Maven may have redirected its output. */
    @SuppressWarnings("SystemConsoleNull") // where it is never null, inheriting works as well
    private int measure(TareProcess tare, ProcessBuilder command) throws IOException {
        boolean onTerminal = session.getRequest().isInteractiveMode() && System.console() != null;
        return tare.await(onTerminal ? command.inheritIO() : command.redirectErrorStream(true), System.out);
    }

    private boolean findsBenchmarks(TareProcess tare, BuiltModule module, boolean withRevisions)
            throws IOException, MojoFailureException {
        try {
            return !tare.output(command(
                            tare, module, selecting(side(module)), withRevisions, List.of("--list", "--allow-empty")))
                    .isEmpty();
        } catch (UsageException e) {
            throw new MojoFailureException(module.name() + ": " + e.getMessage(), e);
        }
    }

    private ProcessBuilder command(
            TareProcess tare, BuiltModule module, Experiment experiment, boolean withRevisions, List<String> options)
            throws IOException {
        RevisionBuild build = new RevisionBuild(session, execution.getMojoDescriptor(), module);
        Function<List<String>, List<String>> relative = paths -> paths.stream()
                .map(path -> module.relative(top().resolve(path).normalize()))
                .toList();
        Experiment whole = !withRevisions
                ? experiment
                : build.addTo(experiment
                        .with(AGAINST, against)
                        .with(OVERLAY, relative.apply(overlay))
                        .with(ALLOW_DIFFERENT, relative.apply(allowDifferent))
                        .with(REBUILD, rebuild)
                        .with(ALLOW_SHARED, allowShared));
        getLog().debug(whole + " " + options);
        ProcessBuilder command =
                tare.command(whole, options).directory(module.folder().toFile());
        command.environment().putAll(withRevisions ? build.variables() : Map.of());
        // It would give every revision the working tree's .mvn folder.
        command.environment().remove("MAVEN_BASEDIR");
        return command;
    }

    private Experiment side(BuiltModule module) {
        String jvm = java == null
                ? jdks.of(module.project())
                : java.contains("/") ? top().resolve(java).toString() : java;
        return Experiment.of(ExperimentKind.JVM)
                .with(INPUTS, List.of(module.relative(module.testClasses())))
                .with(CLASSPATH, List.of("@" + module.relative(module.classPathFile())))
                .with(JAVA, List.of(jvm));
    }

    private Path top() {
        return Path.of(session.getExecutionRootDirectory());
    }
}
