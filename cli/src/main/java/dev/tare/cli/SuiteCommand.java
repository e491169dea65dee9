package dev.tare.cli;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Artifacts;
import dev.tare.core.model.Result;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.ShellLine;
import dev.tare.evidence.suite.Step;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.evidence.suite.SuitePlan;
import dev.tare.evidence.suite.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tare suite}. */
@Command(
        name = "suite",
        description = "Run the benchmarks that tare.toml declares, into one result.",
        footer = {
            "",
            "An entry's keys are the long options of its tool (run, time or jvm):",
            "  [benchmark.startup]",
            "  tool = \"run\"",
            "  commands = [\"./app --version\"]",
            "  runs = 20",
            "",
            "Examples:",
            "  tare suite",
            "  tare suite startup --against main"
        })
final class SuiteCommand implements Tare.Subcommand {
    @Mixin
    EntryOptions entries = new EntryOptions();

    @Option(names = "--smoke", description = "Run everything once, to see that it works, and judge nothing.")
    boolean smoke;

    @Option(names = "--list", description = "Show each benchmark's name and command, and run nothing.")
    boolean list;

    @Mixin
    ShardOption split = new ShardOption();

    @Mixin
    SaveOptions save = new SaveOptions();

    @Override
    public int run(List<String> arguments, Console console) throws IOException {
        if (smoke && !(entries.against.isEmpty() && entries.pins.isEmpty())) {
            throw new UsageException("--smoke compares nothing, so it cannot be combined with --against or --pin");
        }
        Tools tools = new SuiteTools();
        Path file = SuiteFile.find(Path.of("").toAbsolutePath());
        Path folder = requireNonNull(file.getParent());
        SuiteFile declarations = SuiteFile.read(file, tools);
        if (list) {
            List<Step> chosen = own(SuitePlan.of(declarations.select(entries.names).stream()
                            .map(Step::plain)
                            .toList()))
                    .steps();
            int width =
                    chosen.stream().mapToInt(step -> step.name().length()).max().orElse(0);
            chosen.forEach(step -> console.out()
                    .println(Escapes.line(step.name()
                            + " ".repeat(width + 2 - step.name().length())
                            + ShellLine.of(step.invocation().commandLine()))));
            return ExitStatus.MEASURED;
        }
        SuitePlan plan = smoke
                ? SuitePlan.of(declarations.select(entries.names).stream()
                        .map(Step::smoke)
                        .toList())
                : entries.plan(declarations, folder, tools);

        Preparation.Ready ready = new Preparation().await();
        Recorder recorder = new Recorder(console, ready.checkout());
        SuiteSession session = new SuiteSession(console, ready.launcher(), recorder, tools, save.documents, file);
        Supplier<ShardStamp> stamp = null;
        if (split.shard != null) {
            List<String> words = new ArrayList<>(List.of("suite"));
            words.addAll(plan.words());
            ShardStamper stamper =
                    new ShardStamper(split.shard, words, recorder.redaction(), ready.checkout(), console);
            stamper.warnOfChanges();
            stamp = () -> stamper.stamp(null, plan.names(), smoke);
        }
        try (Artifacts artifacts = save.noSave ? null : SaveOptions.claim(save.folder, recorder.began(), "suite")) {
            Result result = session.run(
                    new SuiteSession.Work(
                            own(plan), folder, smoke, null, null, smoke ? Map.of() : declarations.versions()),
                    arguments,
                    artifacts,
                    stamp);
            return session.output.save(result, artifacts, () -> {
                if (result.benchmarks().isEmpty() && !session.wasInterrupted()) {
                    console.stream(session.output.people).println("This shard has nothing to measure.");
                }
            });
        }
    }

    private SuitePlan own(SuitePlan plan) {
        return split.shard == null ? plan : plan.partOf(split.shard);
    }
}
