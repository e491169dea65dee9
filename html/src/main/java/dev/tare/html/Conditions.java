package dev.tare.html;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Bisection;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.ShellLine;
import dev.tare.report.Sentences;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Where, when and how a result was measured.
 *
 * @param sharedConfig what every benchmark says of itself, and so is said here once
 */
record Conditions(String command, List<Facts> blocks, Map<String, String> sharedConfig) {
    private static final int SHORT_COMMIT = 10;

    static Conditions of(Result result) {
        Environment environment = result.environment();
        Map<String, String> shared = sharedConfig(result.benchmarks());
        List<Facts> blocks = new ArrayList<>(List.of(
                run(result, environment.machine() == null ? "Read" : "Began"), machine(environment), rule(result)));
        result.sources().forEach(source -> blocks.add(source(source)));
        blocks.add(new Facts("Every benchmark", shared));
        if (result.bisection() != null) {
            Facts steps = new Facts("Bisection");
            for (Bisection.Step step : result.bisection().steps()) {
                steps.add(
                        step.commit().shortId(),
                        step.finding().name().toLowerCase(Locale.ROOT) + " (" + step.detail() + ")");
            }
            blocks.add(steps);
        }
        blocks.removeIf(block -> block.values().isEmpty());
        return new Conditions(ShellLine.of(environment.commandLine()), blocks, shared);
    }

    static Conditions ofWhole(Result result, Suite suite) {
        Environment environment = result.environment();
        Suite.Binding binding = suite.binding();
        List<Facts> blocks = new ArrayList<>(List.of(
                run(result, "Began")
                        .add("Ended", date(suite.ended()))
                        .add("Exit status", suite.exitStatus())
                        .add("Declared in", binding == null ? null : binding.file()),
                machine(environment)));
        suite.shards().forEach(shard -> blocks.add(machine(shard)));
        result.sources().forEach(source -> blocks.add(source(source)));
        blocks.removeIf(block -> block.values().isEmpty());
        return new Conditions(
                binding == null ? ShellLine.of(environment.commandLine()) : binding.command(), blocks, Map.of());
    }

    /** The line under a title. */
    static String brief(Environment environment) {
        List<String> parts = new ArrayList<>(List.of(date(environment.date())));
        Environment.Checkout checkout = environment.checkout();
        if (checkout != null && checkout.commit() != null) {
            String commit = checkout.commit();
            parts.add("commit " + commit.substring(0, Math.min(commit.length(), SHORT_COMMIT))
                    + (checkout.dirty() ? " with uncommitted changes" : ""));
        }
        Environment.Machine machine = environment.machine();
        parts.add(
                machine == null
                        ? "read from saved files"
                        : requireNonNullElse(machine.cpu(), machine.architecture()) + ", "
                                + Numbers.count(machine.cores(), "core"));
        return String.join(" · ", parts);
    }

    static String date(Instant date) {
        return date.toString().replace('T', ' ').replace("Z", " UTC");
    }

    private static Facts run(Result result, String dateLabel) {
        Environment environment = result.environment();
        Measurement measurement = result.measurement();
        Facts facts = new Facts("Run").add("tare", environment.tareVersion()).add(dateLabel, date(environment.date()));
        if (environment.checkout() != null) {
            facts.add("Commit", environment.checkout().commit())
                    .add("Working tree", environment.checkout().dirty() ? "has uncommitted changes" : "clean");
        }
        if (measurement != null) {
            facts.add("Rounds", measurement.rounds().size() + " in " + Sentences.roughly(measurement.seconds()))
                    .add("Warm-up runs", measurement.warmups())
                    .add("Seed", measurement.seed());
        }
        return facts;
    }

    private static Facts machine(Environment environment) {
        Facts facts = new Facts(
                environment.shard() == null
                        ? "Machine"
                        : "Shard " + environment.shard().place());
        Environment.Machine machine = environment.machine();
        if (machine != null) {
            Long memory = machine.memoryBytes();
            facts.add("Processor", machine.cpu())
                    .add("Cores", machine.cores() + ", " + machine.architecture())
                    .add("Memory", memory == null ? null : Numbers.fixed(memory / 0x1p30, 1) + " GiB")
                    .add("System", machine.os())
                    .add("Kernel", machine.kernel());
        }
        Environment.Load load = environment.load();
        if (load != null) {
            facts.add("Other work", Numbers.fixed(load.otherCores(), 2) + " cores")
                    .add("Stolen time", Numbers.fixed(load.stolenCores(), 2) + " cores")
                    .add("Load average", Numbers.fixed(load.loadAverage(), 2));
        }
        return facts;
    }

    private static Facts rule(Result result) {
        Rule rule = result.rule();
        Facts facts = new Facts("Statistics");
        if (!result.comparisons().isEmpty()) {
            facts.add("Compared", rule.statistic().name().toLowerCase(Locale.ROOT))
                    .add("Same within", "±" + Numbers.percent(rule.threshold()))
                    .add(
                            "False alarms",
                            Numbers.percent(rule.alpha())
                                    + (rule.sharedBy() > 1 ? ", shared by " + rule.sharedBy() + " comparisons" : ""))
                    .add("Intervals", rule.fixedCount() ? "for a fixed number of samples" : "valid whenever it stops");
        }
        result.comparisons().stream()
                .filter(comparison -> comparison.evidence() instanceof Comparison.Paired
                        && comparison.verdict() != Verdict.INCONCLUSIVE
                        && comparison.verdict() != Verdict.MIXED
                        && Figures.isWholeProcess(result.benchmarks().get(comparison.baseline())))
                .mapToInt(comparison -> comparison.paired().unseenStall())
                .min()
                .ifPresent(runs -> facts.add("Could miss", "a stall rarer than 1 run in " + runs));
        return facts;
    }

    private static Facts source(Source source) {
        Facts facts = new Facts(source.label()).add("format", source.format());
        source.facts().forEach(facts::add);
        return facts;
    }

    private static Map<String, String> sharedConfig(List<Benchmark> benchmarks) {
        Map<String, String> shared = new LinkedHashMap<>(
                benchmarks.isEmpty() ? Map.of() : benchmarks.getFirst().id().config());
        benchmarks.forEach(
                benchmark -> shared.entrySet().retainAll(benchmark.id().config().entrySet()));
        return shared;
    }
}
