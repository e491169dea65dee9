package dev.tare.compare;

import static java.util.stream.Collectors.joining;

import dev.tare.compare.query.BenchmarkKeys;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Recording;
import dev.tare.core.model.Source;
import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a reader should know about a set of files before trusting their comparison. */
final class InputWarnings {
    private static final int MOST_LISTED = 10;

    private InputWarnings() {}

    /** Debug builds and the like, and differences of machine or toolchain. */
    static List<String> ofSources(List<Recording> recordings) {
        List<String> notes = new ArrayList<>();
        Map<String, Set<String>> facts = new LinkedHashMap<>();
        for (Recording recording : recordings) {
            recording.caveats().forEach(caveat -> notes.add(recording.source().label() + ": " + caveat));
            recording
                    .source()
                    .facts()
                    .forEach((key, value) -> facts.computeIfAbsent(key, any -> new LinkedHashSet<>())
                            .add(value));
        }
        facts.forEach((key, values) -> {
            if (values.size() > 1) {
                String what = key.equals(Source.TOOLCHAIN) ? "toolchains" : "machines";
                notes.add("The files come from different " + what + " (" + key + ": " + String.join(" against ", values)
                        + "), which could explain any difference.");
            }
        });
        return notes;
    }

    static String notInterleaved(List<Recording> recordings) {
        String format = recordings.getFirst().source().format();
        boolean timesCommands = (format.equals("hyperfine") || format.equals("tare"))
                && recordings.getFirst().benchmarks().stream().noneMatch(PhaseMetrics::isPhase);
        return "These results were not interleaved, so a difference may be the machine's drift and not the code's. To find out, use: "
                + (timesCommands
                        ? "tare run 'OLD COMMAND' 'NEW COMMAND'"
                        : "tare run --against REVISION --parse 'BENCHMARK COMMAND'");
    }

    /** For each column, the rows that it has and another lacks. */
    static List<String> unmatched(TableLayout layout) {
        Map<List<String>, Set<String>> unmatched = new LinkedHashMap<>();
        for (TableLayout.Section section : layout.sections) {
            for (TableLayout.Line line : section.lines()) {
                if (line.cells().size() < layout.columns.size()) {
                    unmatched
                            .computeIfAbsent(
                                    line.cells().stream()
                                            .map(cell -> TableLayout.title(cell.column))
                                            .toList(),
                                    any -> new LinkedHashSet<>())
                            .add(line.name());
                }
            }
        }
        List<String> notes = new ArrayList<>();
        unmatched.forEach((columns, names) -> notes.add("Only in " + String.join(" and ", columns) + ": "
                + names.stream().limit(MOST_LISTED).collect(joining(", "))
                + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more." : ".")));
        return notes;
    }

    /** The keys of {@code -table} that put one row's columns into different tables. */
    static Set<String> separatingKeys(TableLayout layout) {
        Map<String, TableLayout.Section> ofBaseline = new HashMap<>();
        List<String> first = layout.columns.getFirst();
        layout.sections.forEach(section -> section.lines().stream()
                .filter(line -> line.in(first) != null)
                .forEach(line -> ofBaseline.putIfAbsent(line.name(), section)));
        Set<String> keys = new LinkedHashSet<>();
        for (TableLayout.Section section : layout.sections) {
            for (TableLayout.Line line : section.lines()) {
                TableLayout.Section other = ofBaseline.get(line.name());
                if (other != null && line.in(first) == null) {
                    section.heading().forEach((key, value) -> {
                        if (!value.equals(other.heading().get(key))) {
                            keys.add(key);
                        }
                    });
                }
            }
        }
        return keys;
    }

    static UsageException nothingInCommon(TableLayout layout) {
        Map<String, Set<List<String>>> columnsByName = new HashMap<>();
        layout.cells.forEach(cell -> columnsByName
                .computeIfAbsent(
                        BenchmarkKeys.fullNameWithout(cell.benchmark().id(), Set.of(BenchmarkKeys.PROCESSORS)),
                        name -> new HashSet<>())
                .add(cell.column));
        return new UsageException(
                "no benchmark is in more than one column, so there is nothing to compare\n"
                        + String.join("\n", unmatched(layout)),
                columnsByName.values().stream().anyMatch(columns -> columns.size() > 1)
                        ? "the names differ in Go's count of processors; add -ignore /gomaxprocs"
                        : "to set different benchmarks against each other, use -col .fullname -row ''");
    }
}
