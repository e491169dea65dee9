package dev.tare.evidence.bundle;

import static dev.tare.report.document.Inline.code;
import static dev.tare.report.document.Inline.own;
import static dev.tare.report.document.Inline.text;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.ShellLine;
import dev.tare.report.MarkdownWriter;
import dev.tare.report.Screen;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import dev.tare.report.view.DistributionTable;
import dev.tare.report.view.Figures;
import dev.tare.report.view.Matrices;
import dev.tare.report.view.PageVersion;
import dev.tare.report.view.PhaseTables;
import dev.tare.report.view.ResultNotices;
import dev.tare.report.view.RunConditions;
import dev.tare.report.view.SuiteOutcomes;
import dev.tare.report.view.VerdictSentences;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bundle's Markdown page. It has a layout of its own, so that the Markdown export can change while published pages
 * stay the same; see {@link PageVersion}.
 */
final class BundleReadme {
    private static final String GUIDE =
            "[report.html](report.html) has the charts, and [result.json](result.json) every sample."
                    + " `tare evidence verify` checks the figures against the samples, and the gates against the commit."
                    + " It cannot prove that the samples were really measured.";

    private BundleReadme() {}

    static String of(Result result, PageVersion version) {
        Suite suite = requireNonNull(result.suite());
        Table outcomes = new Table();
        for (Suite.Entry entry : suite.entries()) {
            outcomes.row("Entry", code(entry.name())).put("Outcome", SuiteOutcomes.describe(entry));
            outcomes.put("Exit status", String.valueOf(entry.exitStatus()));
        }
        String commit = Bundle.shortId(Bundle.commit(result.environment()));
        Document page = Document.of(
                new Block.Heading(1, "Benchmark evidence for " + commit, ""),
                outcomes.plain(),
                Document.each(result.notes(), Block.Paragraph::new),
                new Block.Paragraph(own("To repeat the run, from the top of the repository:")),
                new Block.ShellCommand(requireNonNull(suite.binding()).command()),
                new Block.Paragraph(own(GUIDE)),
                new Block.Heading(2, "Environment", ""),
                environment(result, suite),
                Document.each(suite.entries(), entry -> entry(entry.name(), entry.result(), version)));
        return new MarkdownWriter().write(page);
    }

    private static Document entry(String name, Result result, PageVersion version) {
        // A matrix goes row by row, so that the implementations of one workload stand together.
        List<Benchmark> benchmarks = new ArrayList<>(Matrices.outside(result));
        for (Matrices.ContractRows contract : new Matrices(result).contracts) {
            contract.cells().forEach(cell -> benchmarks.add(cell.benchmark()));
        }
        Stream<String> failures = result.benchmarks().stream()
                .filter(benchmark -> !benchmark.isOk())
                .map(failed -> "'" + failed.id().qualifiedName() + "' (" + Figures.word(failed.status()) + "): "
                        + failed.reason());
        return Document.of(
                new Block.Heading(2, name, ""),
                new Block.ShellCommand(ShellLine.of(result.environment().commandLine())),
                ResultNotices.gatesAndClaims(result),
                new VerdictSentences(result).all(),
                PhaseTables.of(result, Screen.UNLIMITED),
                DistributionTable.complete(result, benchmarks, version),
                new Block.Items(Inline.EMPTY, failures),
                Document.each(result.notes(), caveat -> new Block.Paragraph("Note: " + caveat)),
                new Block.Heading(3, "Conditions", ""),
                conditions(result),
                RunConditions.ofEachBenchmark(benchmarks));
    }

    private static Table environment(Result result, Suite suite) {
        Environment environment = result.environment();
        Table table = new Table();
        BiConsumer<String, Inline> add =
                (name, value) -> table.row("Fact", text(name)).put("Value", 0, value);
        add.accept("Commit", code(Bundle.commit(environment)).plus(", clean, in a fresh checkout"));
        add.accept("Declared in", code(requireNonNull(suite.binding()).file()));
        add.accept("Time window (UTC)", own(environment.date() + " to " + suite.ended()));
        add.accept("Exit status", text(suite.exitStatus() + " (" + SuiteOutcomes.describe(suite) + ")"));
        Environment.Machine machine = environment.machine();
        if (machine != null) {
            add.accept("OS", text(machine.os()));
            add.accept("Kernel", text(machine.kernel() + ", " + machine.architecture()));
            add.accept("CPU", text(requireNonNullElse(machine.cpu(), "unknown")));
            add.accept("Logical cores", text(String.valueOf(machine.cores())));
            add.accept(
                    "Memory", text(machine.memoryBytes() == null ? "unknown" : Figures.bytes(machine.memoryBytes())));
        }
        add.accept("Background load", load(environment.load()));
        add.accept("tare", text(environment.tareVersion()));
        for (Source source : result.sources()) {
            source.facts()
                    .forEach((name, version) -> table.row("Fact", code(name)).put("Value", 0, code(version)));
        }
        return table.plain();
    }

    private static Table conditions(Result result) {
        Rule rule = result.rule();
        Measurement measurement = requireNonNull(result.measurement());
        Table table = new Table();
        BiConsumer<Inline, Inline> add =
                (name, value) -> table.row("Condition", name).put("Value", 0, value);
        add.accept(text("Gate"), text(RunConditions.gate(result)));
        if (!result.comparisons().isEmpty()) {
            String verdicts = "on the " + Figures.word(rule.statistic()) + ", where a change within "
                    + Numbers.percent(rule.threshold()) + " is the same; a " + Numbers.percent(rule.alpha())
                    + " chance of a false alarm, shared by " + Numbers.count(rule.sharedBy(), "comparison");
            add.accept(text("Verdicts"), text(verdicts));
        }
        if (!measurement.rounds().isEmpty()) {
            Environment environment = result.environment();
            String rounds = measurement.rounds().size() + (rule.fixedCount() ? " (set beforehand)" : "") + " in "
                    + Figures.roughly(measurement.seconds()) + " from " + environment.date() + ", after "
                    + Numbers.count(measurement.warmups(), "warm-up");
            add.accept(text("Rounds"), own(rounds));
            add.accept(text("Seed of the order"), text(String.valueOf(measurement.seed())));
            add.accept(text("Background load"), load(environment.load()));
        }
        for (Source source : result.sources()) {
            boolean ofAllSides = source.label().equals(Source.WHAT_RAN);
            Inline side = ofAllSides ? Inline.EMPTY : code(source.label()).plus(own(": "));
            source.facts()
                    .forEach((key, value) -> add.accept(side.plus(key), value.isBlank() ? own("none") : code(value)));
        }
        return table.plain();
    }

    private static Inline load(Environment.@Nullable Load load) {
        if (load == null) {
            return text("unknown");
        }
        return text(Numbers.fixed(load.otherCores(), 2) + " cores busy with other work, "
                + Numbers.fixed(load.stolenCores(), 2) + " taken by other virtual machines; load average "
                + Numbers.fixed(load.loadAverage(), 2));
    }
}
