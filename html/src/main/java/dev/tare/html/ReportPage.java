package dev.tare.html;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Numbers;
import dev.tare.html.chart.DistributionCards;
import dev.tare.html.chart.ScalingCards;
import dev.tare.html.chart.TimelineCards;
import dev.tare.html.matrix.MatrixPanel;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.view.BenchmarkNames;
import dev.tare.report.view.Matrices;
import dev.tare.report.view.PageVersion;
import dev.tare.report.view.ResultNotices;
import dev.tare.report.view.RunConditions;
import dev.tare.report.view.RunSummary;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Everything on the page. Each result, and each entry of a suite, adds its own part to the sections. */
final class ReportPage {
    final String title;

    /** The line under the title; empty where each result has its own. */
    final String subtitle;

    final boolean namesMachine;
    final boolean hasWholeProcess;
    final Map<Section, List<Titled>> sections = new EnumMap<>(Section.class);
    int caveats;

    private final PageVersion version;

    /** The heading has no title where the page's title will do. */
    record Titled(Block.Heading heading, Block content) {}

    ReportPage(List<Result> results, PageVersion version) {
        this.version = version;
        boolean alone = results.size() == 1;
        title = alone ? title(results.getFirst()) : Numbers.count(results.size(), "result");
        subtitle = alone ? RunSummary.dateAndPlace(results.getFirst().environment()) : "";
        namesMachine = results.stream().allMatch(result -> result.environment().machine() != null);
        hasWholeProcess = results.stream()
                .flatMap(result -> result.benchmarks().stream())
                .anyMatch(BenchmarkNames::isWholeProcess);
        for (int i = 0; i < results.size(); i++) {
            Result result = results.get(i);
            String number = alone ? "" : "Result " + (i + 1) + ": ";
            String place = RunSummary.dateAndPlace(result.environment());
            addResult(new Block.Heading(3, alone ? "" : number + title(result), place), result);
            Suite suite = result.suite();
            for (Suite.Entry entry : suite == null ? List.<Suite.Entry>of() : suite.entries()) {
                addResult(new Block.Heading(3, number + entry.name(), RunSummary.outcome(entry)), entry.result());
            }
        }
    }

    /** For a suite, adds what it has besides its entries. */
    private void addResult(Block.Heading heading, Result result) {
        Suite suite = result.suite();
        if (suite == null) {
            Matrices matrices = new Matrices(result);
            add(Section.VERDICTS, heading, VerdictSection.of(result, matrices));
            add(Section.MATRICES, heading, Document.each(matrices.contracts, rows -> new MatrixPanel(rows, matrices)));
            add(Section.TIMELINES, heading, TimelineCards.of(result, version));
            add(Section.DISTRIBUTIONS, heading, DistributionCards.of(result, version));
            add(Section.SCALING, heading, ScalingCards.of(result.benchmarks()));
        } else {
            Block outcome = ResultNotices.suite(result.environment(), suite);
            // The empty remark sets the first entry apart.
            add(
                    Section.VERDICTS,
                    heading,
                    Document.of(ResultNotices.gatesOfShards(suite), outcome, new Block.Remark("")));
        }
        add(Section.ENVIRONMENT, heading, RunConditions.of(result, version));
        add(Section.CAVEATS, heading, result.notes().isEmpty() ? Document.EMPTY : new Block.Caveats(result.notes()));
        caveats += result.notes().size();
    }

    private void add(Section section, Block.Heading heading, Block content) {
        if (!content.equals(Document.EMPTY)) {
            sections.computeIfAbsent(section, absent -> new ArrayList<>()).add(new Titled(heading, content));
        }
    }

    private static String title(Result result) {
        Suite suite = result.suite();
        if (suite != null) {
            return (suite.binding() == null ? "Suite: " : "Evidence: ")
                    + some(List.copyOf(suite.declared().keySet()));
        }
        List<Benchmark> all = result.benchmarks();
        if (!all.isEmpty() && Matrices.outside(result).isEmpty()) {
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
        long count = all.stream().map(one -> one.id().key()).distinct().count();
        String kind = all.stream().allMatch(PhaseMetrics::isPhase) ? "UI phase" : "benchmark";
        boolean fromOneFile = result.measurement() == null && result.sources().size() == 1;
        return Numbers.count(count, all.stream().allMatch(BenchmarkNames::isWholeProcess) ? "command" : kind)
                + (fromOneFile ? " in " + result.sources().getFirst().label() : "");
    }

    private static String some(List<String> names) {
        return names.size() > 3 ? names.getFirst() + " and " + (names.size() - 1) + " more" : String.join(", ", names);
    }
}
