package dev.tare.html;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Outcomes;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.ShardStamp;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything on the page.
 *
 * @param brief the line under the title; empty where each part has its own
 */
record Page(String title, String brief, boolean namesMachine, List<Part> parts, boolean hasWholeProcess) {
    static Page of(List<Result> results) {
        boolean alone = results.size() == 1;
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < results.size(); i++) {
            Result result = results.get(i);
            String number = alone ? "" : "Result " + (i + 1) + ": ";
            String heading = alone ? "" : number + title(result);
            String brief = alone ? "" : Conditions.brief(result.environment());
            Suite suite = result.suite();
            if (suite == null) {
                parts.add(Part.of(heading, brief, result));
            } else {
                parts.add(Part.ofWhole(heading, brief, result, suite));
                suite.entries()
                        .forEach(entry -> parts.add(Part.of(number + entry.name(), brief(entry), entry.result())));
            }
        }
        return new Page(
                alone ? title(results.getFirst()) : Numbers.count(results.size(), "result"),
                alone ? Conditions.brief(results.getFirst().environment()) : "",
                results.stream().allMatch(result -> result.environment().machine() != null),
                parts,
                results.stream().flatMap(result -> result.benchmarks().stream()).anyMatch(Figures::isWholeProcess));
    }

    List<Section> sections() {
        return Stream.of(Section.values())
                .filter(section -> parts.stream().anyMatch(section::has))
                .toList();
    }

    int caveats() {
        return parts.stream().mapToInt(part -> part.caveats().size()).sum();
    }

    private static String brief(Suite.Entry entry) {
        ShardStamp stamp = entry.result().environment().shard();
        return Outcomes.describe(entry) + ", exit status " + entry.exitStatus()
                + (stamp == null ? "" : " · shard " + stamp.place());
    }

    private static String title(Result result) {
        Suite suite = result.suite();
        if (suite != null) {
            return (suite.binding() == null ? "Suite: " : "Evidence: ")
                    + some(List.copyOf(suite.declared().keySet()));
        }
        List<Benchmark> all = result.benchmarks();
        if (!all.isEmpty() && all.stream().allMatch(one -> MatrixCell.of(one).isPresent())) {
            return "Matrix: "
                    + some(all.stream().map(one -> one.id().name()).distinct().toList());
        }
        List<String> variants =
                all.stream().map(one -> one.id().variant()).distinct().toList();
        if (variants.size() == 2 && !result.comparisons().isEmpty()) {
            String baseline =
                    all.get(result.comparisons().getFirst().baseline()).id().variant();
            return Stream.of(variants.get(1 - variants.indexOf(baseline)), baseline)
                    .map(name -> name.contains(" ") ? "‘" + name + "’" : name)
                    .collect(joining(" against "));
        }
        if (all.size() == 1) {
            return all.getFirst().id().fullName();
        }
        return Numbers.count(
                        all.stream().map(one -> one.id().key()).distinct().count(),
                        all.stream().allMatch(Figures::isWholeProcess)
                                ? "command"
                                : all.stream().allMatch(PhaseMetrics::isPhase) ? "UI phase" : "benchmark")
                + (result.measurement() == null && result.sources().size() == 1
                        ? " in " + result.sources().getFirst().label()
                        : "");
    }

    private static String some(List<String> names) {
        return names.size() > 3 ? names.getFirst() + " and " + (names.size() - 1) + " more" : String.join(", ", names);
    }
}
