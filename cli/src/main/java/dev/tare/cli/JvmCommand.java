package dev.tare.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Result;
import dev.tare.core.model.Shard;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Findings;
import dev.tare.core.text.Escapes;
import dev.tare.evidence.bundle.EntrySection;
import dev.tare.jvm.JvmRun;
import dev.tare.jvm.forks.Forks;
import dev.tare.jvm.forks.PreparedSide;
import dev.tare.jvm.jmh.JmhExport;
import dev.tare.jvm.rounds.JvmSettings;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.git.GitRepository;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code tare jvm}. */
@Command(
        name = "jvm",
        footer = {
            "",
            "Examples:",
            "  tare jvm Bench.java",
            "  tare jvm --against main Bench.java --bench parse",
            "  tare jvm old.jar new.jar"
        },
        description =
                "Measure JMH benchmarks and competitor matrices in forks that take turns, until the answer is known.")
final class JvmCommand implements Tare.Subcommand {
    @Mixin
    SideOptions sides = new SideOptions();

    @Mixin
    SelectionOptions selection = new SelectionOptions();

    @Option(names = "--list", description = "Print the benchmarks' names, and run nothing.")
    boolean list;

    /** For the Maven plugin, which lists each module to learn whether to skip it. */
    @Option(names = "--allow-empty", hidden = true)
    boolean allowEmpty;

    @Option(
            names = "--profile",
            description = "Afterwards, profile each benchmark and write flame graphs beside the result.")
    boolean profile;

    @Option(names = "--raw", description = "Also print every sample.")
    boolean raw;

    @Mixin
    ShardOption split = new ShardOption();

    @Mixin
    RevisionOption revisions = new RevisionOption();

    @Mixin
    BuildOptions building = new BuildOptions();

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    GateOptions gate = new GateOptions();

    @Option(names = "--export-jmh", paramLabel = "FILE", description = "Write JMH's JSON, for dashboards that read it.")
    @Nullable
    String jmh;

    @Option(
            names = "--export-markdown",
            paramLabel = "FILE",
            description = "Write the verdicts, figures and conditions as Markdown.")
    @Nullable
    String markdown;

    @Mixin
    ViewOptions view = new ViewOptions();

    @Mixin
    SaveOptions save = new SaveOptions();

    @Spec
    @Nullable
    CommandSpec spec;

    private final Preparation preparation = new Preparation();

    @Override
    public void anticipate() {
        preparation.start();
    }

    @Override
    public int run(List<String> arguments, Console console) throws IOException {
        Preparation.Ready ready = preparation.await();
        JvmSettings settings = selection.settings(limits.maxTime);
        checkCombination();
        long seed = limits.seed();
        Recorder recorder = new Recorder(console, ready.checkout());
        ProcessRunner runner = new ProcessRunner(ready.launcher(), console.cancellation());
        Publisher publisher = new Publisher(save, view, exports(console), console);
        new Targets(sides.inputs).add(publisher.exports);
        ShardStamper stamper = split.shard == null || list
                ? null
                : new ShardStamper(
                        split.shard,
                        ShardStamper.words(requireNonNull(spec).commandLine().getParseResult()),
                        recorder.redaction(),
                        ready.checkout(),
                        console);

        if (stamper != null && save.documents.saved == null) { // a suite has warned for its entries
            stamper.warnOfChanges();
        }

        Path here = Path.of("").toAbsolutePath();
        JvmSides.Measuring measuring = (targets, guard) -> {
            try (Forks forks = new Forks(console.cancellation());
                    LiveProgress progress = new LiveProgress(console, view.style, false)) {
                List<PreparedSide> prepared = PreparedSide.of(targets, forks);
                if (prepared.isEmpty()) {
                    return ExitStatus.FAILED;
                }
                JvmRun jvmRun = new JvmRun(
                        prepared, settings, requireNonNullElse(split.shard, Shard.WHOLE), forks, progress::at, guard);
                if (!(list && allowEmpty)) {
                    jvmRun.checkNotEmpty();
                }
                if (list) {
                    jvmRun.names().forEach(name -> console.out().println(Escapes.line(name)));
                    return ExitStatus.MEASURED;
                }
                if (gate.limit != null && !jvmRun.seeksVerdicts()) {
                    throw new UsageException("--fail-if-slower has nothing to compare: no benchmark has a baseline");
                }
                try (Artifacts artifacts = publisher.claim(sides.name(), recorder.began())) {
                    Result result = recorder.record(
                            arguments,
                            () -> {
                                Findings findings =
                                        jvmRun.measure(limits.rule(Statistic.MEDIAN, gate.limit), seed, progress);
                                if (profile && artifacts != null) {
                                    publisher.mention(jvmRun.profile(artifacts::file));
                                }
                                return findings;
                            },
                            () -> Stream.concat(runner.finish().stream(), jvmRun.caveats().stream())
                                    .toList());
                    progress.erase();
                    if (stamper != null) {
                        result = result.stamped(stamper.stamp(jvmRun.hashOfWork(), List.of(), selection.smoke));
                    }
                    return ExitStatus.of(publisher.publish(result, artifacts, raw), result);
                }
            }
        };
        if (revisions.names.isEmpty()) {
            return measuring.measure(sides.targets(List.of(sides.place(here))), JvmRun.Guard.NONE);
        }
        // Builds come before any fork: their launcher would take the exit status of any other child.
        GitRepository repository = GitRepository.around(here);
        List<CommandSides.Revision> resolved = revisions.resolve(repository);
        try (SideBuilder builder = building.open(repository, runner, console, view.style == Style.NONE)) {
            return new JvmSides(sides, builder, runner).measure(resolved, building.build, measuring);
        }
    }

    private List<Export> exports(Console console) {
        List<Export> exports = new ArrayList<>();
        if (jmh != null) {
            exports.add(new Export("--export-jmh", jmh, JmhExport::write));
        }
        if (markdown != null) {
            exports.add(new Export(
                    "--export-markdown",
                    markdown,
                    (result, stream) -> EntrySection.write(Sharing.forPage(result, List.of(), console), stream)));
        }
        return exports;
    }

    private void checkCombination() {
        sides.check(revisions.names.size());
        revisions.check(building, false);
        boolean severalSides = sides.count(revisions.names.size()) > 1;
        if (selection.baseline != null && severalSides) {
            throw new UsageException(
                    "--baseline compares methods within one side, so it cannot be combined with several inputs, JVMs or revisions");
        }
        if (gate.limit != null && !severalSides && selection.baseline == null) {
            throw new UsageException("--fail-if-slower needs a baseline: give two inputs, --against or --baseline");
        }
        if (gate.statistic != Statistic.MEDIAN) {
            throw new UsageException(
                    "--statistic does not apply here: each sample is a fork's mean, which already holds its slow calls");
        }
        if (selection.smoke && (gate.limit != null || selection.count != null || profile)) {
            throw new UsageException(
                    "--smoke times nothing, so it cannot be combined with --count, --profile or --fail-if-slower");
        }
        if (profile && save.noSave) {
            throw new UsageException(
                    "--profile writes files, which --no-save forbids", "choose their folder with --out");
        }
    }
}
