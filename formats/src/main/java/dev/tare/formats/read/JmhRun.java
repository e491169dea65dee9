package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.formats.read.BenchmarkCollector.Conditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The benchmarks of one run in a JMH log, to which the rows of its closing table are matched. */
final class JmhRun {
    private final BenchmarkCollector found;
    private final List<JmhIterations> benchmarks = new ArrayList<>();
    private final Map<List<Object>, List<JmhIterations>> byShortName = new HashMap<>();

    /** The entries that earlier runs of the log have added to. */
    private final Set<BenchmarkEntry> earlier = Collections.newSetFromMap(new IdentityHashMap<>());

    JmhRun(BenchmarkCollector found) {
        this.found = found;
    }

    JmhIterations start(Identity id, Conditions jvm) {
        JmhIterations benchmark = new JmhIterations(id, jvm);
        benchmarks.add(benchmark);
        List<String> parts = parts(id);
        for (int count = 1; count <= Math.min(2, parts.size()); count++) {
            byShortName
                    .computeIfAbsent(key(id, count), any -> new ArrayList<>(1))
                    .add(benchmark);
        }
        return benchmark;
    }

    /** A row whose iterations the log lacks, as when its start was cut off, is read as a summary. */
    void row(JmhRow row) {
        List<JmhIterations> matching = byShortName.isEmpty()
                ? List.of()
                : byShortName.getOrDefault(key(row.id(), 2), List.of()).stream()
                        .filter(benchmark -> abbreviates(parts(row.id()), parts(benchmark.id)))
                        .toList();
        if (matching.isEmpty()) {
            row.addTo(found.benchmark(row.id()));
        } else if (matching.size() == 1) {
            matching.getFirst().summarise(row);
        }
    }

    /** Hands over the benchmarks, and is then ready for the log's next run. */
    void finish() {
        List<BenchmarkEntry> entries = new ArrayList<>();
        for (JmhIterations benchmark : benchmarks) {
            BenchmarkEntry entry = found.benchmark(benchmark.id, benchmark.jvm);
            if (earlier.contains(entry)) {
                entry.remark(ReadingNotes.Remark.REPEATED);
            }
            benchmark.addTo(entry);
            entries.add(entry);
        }
        earlier.addAll(entries);
        benchmarks.clear();
        byShortName.clear();
    }

    private static List<Object> key(Identity id, int lastParts) {
        List<String> parts = parts(id);
        return List.of(
                parts.subList(Math.max(0, parts.size() - lastParts), parts.size()),
                id.config().getOrDefault("mode", ""),
                id.labels());
    }

    private static List<String> parts(Identity id) {
        return List.of(id.name().split("\\.", -1));
    }

    /** The table leaves out the packages that all names share, or shortens each to a letter. */
    private static boolean abbreviates(List<String> brief, List<String> full) {
        int skipped = full.size() - brief.size();
        for (int i = 0; skipped >= 0 && i < brief.size(); i++) {
            if (!full.get(skipped + i).startsWith(brief.get(i))) {
                return false;
            }
        }
        return skipped >= 0;
    }
}
