package dev.tare.report.view;

import static dev.tare.report.document.Inline.code;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Source;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.ShellLine;
import dev.tare.report.document.Block;
import dev.tare.report.document.FactList;
import dev.tare.report.document.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where, when and how a result was measured. */
public final class RunConditions {
    private RunConditions() {}

    /** For a suite, these are the conditions of the whole and not of its entries. */
    public static Block of(Result result, PageVersion version) {
        Environment environment = result.environment();
        Suite suite = result.suite();
        Suite.Binding binding = suite == null ? null : suite.binding();
        FactList run = run(result, suite == null && environment.machine() == null ? "Read" : "Began", version);
        List<FactList> lists = new ArrayList<>(List.of(run, machine(environment, version)));
        if (suite == null) {
            lists.add(rule(result, version));
        } else {
            run.add("Ended", date(suite.ended())).add("Exit status", suite.exitStatus());
            run.add("Declared in", binding == null ? null : binding.file());
            suite.shards().forEach(shard -> lists.add(machine(shard, version)));
        }
        result.sources().forEach(source -> lists.add(source(source)));
        lists.add(new FactList("Every benchmark", suite == null ? sharedConfig(result.benchmarks()) : Map.of()));
        if (result.bisection() != null) {
            FactList steps = new FactList("Bisection");
            result.bisection().steps().forEach(step -> steps.add(step.commit().shortId(), ResultNotices.outcome(step)));
            lists.add(steps);
        }
        lists.removeIf(list -> list.values().isEmpty());
        String command = binding == null ? ShellLine.of(environment.commandLine()) : binding.command();
        return Block.Group.of(new Block.ShellCommand(command), new Block.FactLists(lists));
    }

    /** Versions, seeds, hashes of fixtures and warm-ups, where benchmarks have their own. */
    public static Table ofEachBenchmark(List<Benchmark> benchmarks) {
        Set<String> keys = new LinkedHashSet<>();
        benchmarks.forEach(benchmark -> keys.addAll(benchmark.id().config().keySet()));
        Table table = new Table();
        for (Benchmark benchmark : benchmarks) {
            Identity id = benchmark.id();
            if (!id.config().isEmpty()) {
                table.row("Benchmark", code(id.qualifiedName()));
                keys.forEach(key -> table.put(key, id.config().getOrDefault(key, "")));
            }
        }
        return table.plain();
    }

    /** What every benchmark says of itself, and so is said once. */
    public static Map<String, String> sharedConfig(List<Benchmark> benchmarks) {
        Map<String, String> shared = new LinkedHashMap<>(
                benchmarks.isEmpty() ? Map.of() : benchmarks.getFirst().id().config());
        benchmarks.forEach(
                benchmark -> shared.entrySet().retainAll(benchmark.id().config().entrySet()));
        return shared;
    }

    public static String gate(Result result) {
        Rule rule = result.rule();
        if (rule.limit() == null) {
            return "none";
        }
        String limit = Numbers.percent(rule.limit());
        String applied = "fails if the " + Figures.word(rule.statistic()) + " is more than " + limit
                + (rule.metrics().isEmpty() ? " slower" : " higher in " + String.join(" or ", rule.metrics()));
        return result.isGateLeftOut() ? limit + ", not applied" : applied;
    }

    /** A stall rarer than one run in so many could have been missed by the verdicts on commands, if there are any. */
    static Optional<Integer> unseenStall(Result result) {
        return result.comparisons().stream()
                .filter(comparison -> comparison.evidence() instanceof Comparison.Paired
                        && comparison.verdict() != Verdict.INCONCLUSIVE
                        && comparison.verdict() != Verdict.MIXED
                        && BenchmarkNames.isWholeProcess(result.benchmarks().get(comparison.baseline())))
                .map(comparison -> comparison.paired().unseenStall())
                .min(Comparator.naturalOrder());
    }

    static String date(Instant date) {
        return date.toString().replace('T', ' ').replace("Z", " UTC");
    }

    private static FactList run(Result result, String dateLabel, PageVersion version) {
        Environment environment = result.environment();
        FactList facts =
                new FactList("Run").add("tare", environment.tareVersion()).add(dateLabel, date(environment.date()));
        Environment.Checkout checkout = environment.checkout();
        if (checkout != null) {
            String state = checkout.dirty() ? "has uncommitted changes" : "clean";
            facts.add("Commit", checkout.commit()).add(version == PageVersion.V1 ? "Working tree" : "Checkout", state);
        }
        Measurement measurement = result.measurement();
        if (measurement != null) {
            facts.add("Rounds", measurement.rounds().size() + " in " + Figures.roughly(measurement.seconds()))
                    .add("Warm-up runs", measurement.warmups())
                    .add("Seed", measurement.seed());
        }
        return facts;
    }

    private static FactList machine(Environment environment, PageVersion version) {
        ShardStamp shard = environment.shard();
        FactList facts = new FactList(shard == null ? "Machine" : "Shard " + shard.place());
        Environment.Machine machine = environment.machine();
        if (machine != null) {
            facts.add("Processor", machine.cpu()).add("Cores", machine.cores() + ", " + machine.architecture());
            Long memory = machine.memoryBytes();
            if (memory != null) {
                String gibibytes = Numbers.fixed(memory / 0x1p30, 1) + " GiB";
                facts.add("Memory", version == PageVersion.V1 ? gibibytes : Figures.bytes(memory));
            }
            facts.add("System", machine.os()).add("Kernel", machine.kernel());
        }
        Environment.Load load = environment.load();
        if (load != null) {
            facts.add("Other work", Numbers.fixed(load.otherCores(), 2) + " cores")
                    .add("Stolen time", Numbers.fixed(load.stolenCores(), 2) + " cores")
                    .add("Load average", Numbers.fixed(load.loadAverage(), 2));
        }
        return facts;
    }

    private static FactList rule(Result result, PageVersion version) {
        Rule rule = result.rule();
        FactList facts = new FactList("Statistics");
        if (!result.comparisons().isEmpty()) {
            String shared = rule.sharedBy() > 1 ? ", shared by " + rule.sharedBy() + " comparisons" : "";
            facts.add("Compared", Figures.word(rule.statistic()))
                    .add("Same within", "±" + Numbers.percent(rule.threshold()))
                    .add("False alarms", Numbers.percent(rule.alpha()) + shared)
                    .add("Intervals", rule.fixedCount() ? "for a fixed number of samples" : "valid whenever it stops");
        }
        unseenStall(result).ifPresent(runs -> facts.add("Could miss", "a stall rarer than 1 run in " + runs));
        return facts.add("Gate", version == PageVersion.V1 || rule.limit() == null ? null : gate(result));
    }

    private static FactList source(Source source) {
        FactList facts = new FactList(source.label()).add("format", source.format());
        source.facts().forEach(facts::add);
        return facts;
    }
}
