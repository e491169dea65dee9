package dev.tare.engine.command;

import dev.tare.core.model.Recording;
import dev.tare.core.model.Source;
import dev.tare.core.model.UsageException;
import dev.tare.formats.read.ResultFiles;
import dev.tare.formats.read.WrittenResults;
import dev.tare.process.command.HarnessReader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes samples from what a command reports, instead of timing the command. */
final class HarnessResults implements HarnessReader {
    private final @Nullable String file;

    private final Map<String, Map<String, String>> facts = new LinkedHashMap<>();
    private final Set<String> caveats = new LinkedHashSet<>();

    /** Without a file, the results are what the command prints. */
    HarnessResults(@Nullable String file) {
        this.file = file;
    }

    @Override
    public Results expect(Path folder) {
        WrittenResults written = file == null ? null : new WrittenResults(folder.resolve(file), file);
        return (log, variant) -> {
            Recording recording = written != null ? written.read() : ResultFiles.readHarnessLog("what it printed", log);
            if (recording.instrumentation() != null) {
                throw UsageException.instrumented(recording.instrumentation());
            }
            facts.putIfAbsent(variant, recording.source().facts());
            recording.caveats().forEach(caveat -> caveats.add("'" + variant + "': " + caveat));
            return recording.benchmarks();
        };
    }

    List<String> caveats() {
        return List.copyOf(caveats);
    }

    /** The sides, with what their harnesses said of their toolchains; or, without sides, just that. */
    List<Source> describe(List<Source> sides) {
        Map<String, Source> sources = new LinkedHashMap<>();
        sides.forEach(side -> sources.put(side.label(), side));
        facts.forEach((variant, reported) -> {
            Source side = sources.getOrDefault(variant, new Source(variant, "harness", Map.of(), "runs"));
            Map<String, String> all = new LinkedHashMap<>(side.facts());
            reported.forEach(all::putIfAbsent);
            sources.put(variant, new Source(variant, side.format(), all, side.replicate()));
        });
        return List.copyOf(sources.values());
    }
}
