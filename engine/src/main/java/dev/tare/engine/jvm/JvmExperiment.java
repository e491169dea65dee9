package dev.tare.engine.jvm;

import static dev.tare.core.experiment.Settings.AGAINST;
import static dev.tare.core.experiment.Settings.BASELINE;
import static dev.tare.core.experiment.Settings.BENCH;
import static dev.tare.core.experiment.Settings.BUILD;
import static dev.tare.core.experiment.Settings.COUNT;
import static dev.tare.core.experiment.Settings.FAIL_IF_SLOWER;
import static dev.tare.core.experiment.Settings.MAX_TIME;
import static dev.tare.core.experiment.Settings.PARAM;
import static dev.tare.core.experiment.Settings.PROFILE;
import static dev.tare.core.experiment.Settings.RAW;
import static dev.tare.core.experiment.Settings.REBUILD;
import static dev.tare.core.experiment.Settings.SEED;
import static dev.tare.core.experiment.Settings.SHARD;
import static dev.tare.core.experiment.Settings.SMOKE;
import static dev.tare.core.experiment.Settings.SORT;
import static dev.tare.core.experiment.Settings.STATISTIC;
import static dev.tare.core.experiment.Settings.STYLE;
import static dev.tare.core.experiment.Settings.TIMEOUT;
import static dev.tare.core.experiment.Settings.TIME_UNIT;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Result;
import dev.tare.core.model.Shard;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.UsageException;
import dev.tare.engine.OutputFiles;
import dev.tare.engine.Revision;
import dev.tare.engine.RunContext;
import dev.tare.engine.RunOutcome;
import dev.tare.engine.ShardStamper;
import dev.tare.jvm.JvmRun;
import dev.tare.jvm.forks.Forks;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.rounds.JvmSettings;
import dev.tare.process.git.GitRepository;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Measures JMH benchmarks and matrices, on one side or several. */
public final class JvmExperiment {
    private final Experiment experiment;
    private final RunContext context;
    private final JvmSideChoices sides;
    private final JvmSettings settings;

    /** What is done with a run once its sides are ready. */
    private interface Work<T> {
        T with(JvmRun run) throws IOException;
    }

    public JvmExperiment(Experiment experiment, RunContext context) {
        this.experiment = experiment;
        this.context = context;
        settings = new JvmSettings(
                filter(experiment.get(BENCH)),
                parameters(experiment.get(PARAM)),
                experiment.find(BASELINE),
                experiment.get(SMOKE),
                experiment.find(COUNT),
                experiment.find(TIMEOUT),
                experiment.find(MAX_TIME));
        sides = new JvmSideChoices(experiment);
        Revision.check(experiment, false);
        checkCombination();
        new OutputFiles(sides.inputs).add(context.output.exports());
    }

    /** The names of the benchmarks that it would run. */
    public List<String> list(boolean mayBeEmpty) throws IOException {
        return prepared(run -> {
            if (!mayBeEmpty) {
                run.checkNotEmpty();
            }
            return run.names();
        });
    }

    public RunOutcome run() throws IOException {
        // These change neither what is measured nor how it is judged, so shards may differ in them.
        List<String> words = experiment
                .without(SHARD, STYLE, SORT, TIME_UNIT, RAW, PROFILE, SEED, REBUILD)
                .commandLine();
        ShardStamper stamper = experiment.has(SHARD) ? new ShardStamper(experiment.get(SHARD), words, context) : null;
        return prepared(run -> {
            run.checkNotEmpty();
            if (experiment.has(FAIL_IF_SLOWER) && !run.seeksVerdicts()) {
                throw new UsageException("--fail-if-slower has nothing to compare: no benchmark has a baseline");
            }
            Artifacts artifacts = context.claimFor(sides.name());
            List<Path> graphs = new ArrayList<>();
            Result result = context.record(experiment, () -> {
                Result measured = run.measure(experiment.rule(), RunContext.seed(experiment), context.listener);
                if (experiment.get(PROFILE) && artifacts != null) {
                    graphs.addAll(run.profile(artifacts::file));
                }
                return measured.noting(run.caveats());
            });
            return new RunOutcome(
                    stamper == null
                            ? result
                            : result.withEnvironment(result.environment()
                                    .stamped(stamper.stamp(run.hashOfWork(), List.of(), settings.smoke()))),
                    true,
                    graphs);
        });
    }

    private <T> T prepared(Work<T> work) throws IOException {
        JvmRevisions.OnSides<T> measuring = (chosen, guard) -> {
            try (Forks forks = new Forks(context.cancellation)) {
                List<PreparedSide> prepared = PreparedSide.of(chosen, forks);
                if (prepared.isEmpty()) {
                    throw new IOException("interrupted before anything was measured");
                }
                return work.with(new JvmRun(
                        prepared,
                        settings,
                        requireNonNullElse(experiment.find(SHARD), Shard.WHOLE),
                        forks,
                        context.listener::at,
                        guard));
            }
        };
        Path here = context.workspace.absolute();
        if (!experiment.has(AGAINST)) {
            return measuring.measure(sides.sides(List.of(sides.place(here))), JvmRun.Guard.NONE);
        }
        // Builds come before any fork: their launcher would take the exit status of any other child.
        GitRepository repository = GitRepository.around(here);
        List<Revision> revisions = Revision.of(experiment, repository);
        try (SideBuilder builder = context.openSides(experiment, repository, context.listener::building)) {
            return new JvmRevisions(sides, builder, context.runner)
                    .measure(revisions, experiment.find(BUILD), measuring);
        }
    }

    private void checkCombination() {
        if (experiment.has(BASELINE) && experiment.sides() > 1) {
            throw new UsageException(
                    "--baseline compares methods within one side, so it cannot be combined with several inputs, JVMs or revisions");
        }
        if (experiment.has(FAIL_IF_SLOWER) && !experiment.hasBaseline()) {
            throw new UsageException("--fail-if-slower needs a baseline: give two inputs, --against or --baseline");
        }
        if (experiment.get(STATISTIC) != Statistic.MEDIAN) {
            throw new UsageException(
                    "--statistic does not apply here: each sample is a fork's mean, which already holds its slow calls");
        }
        if (experiment.has(SMOKE) && experiment.has(FAIL_IF_SLOWER, COUNT, PROFILE)) {
            throw new UsageException(
                    "--smoke times nothing, so it cannot be combined with --count, --profile or --fail-if-slower");
        }
        if (experiment.has(PROFILE) && !context.output.saves()) {
            throw new UsageException(
                    "--profile writes files, which --no-save forbids", "choose their folder with --out");
        }
    }

    private static Map<String, List<String>> parameters(List<String> given) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (String parameter : given) {
            String[] parts = parameter.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw new UsageException("-p " + parameter + " needs a name and its values, such as -p size=100,1000");
            }
            values.computeIfAbsent(parts[0].strip(), name -> new ArrayList<>())
                    .addAll(List.of(parts[1].split(",", -1)));
        }
        return values;
    }

    private static @Nullable Pattern filter(List<String> expressions) {
        try {
            expressions.forEach(Pattern::compile);
            return expressions.isEmpty() ? null : Pattern.compile(String.join("|", expressions));
        } catch (PatternSyntaxException e) {
            throw new UsageException(
                    "--bench '" + e.getPattern() + "' is not a regular expression: " + e.getDescription());
        }
    }
}
