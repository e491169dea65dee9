package dev.tare.evidence.suite;

import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.UsageException;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.files.ReferencedFiles;
import dev.tare.process.revision.FreshCheckout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Makes sure that a step runs the commit's own code, and notes the hashes and toolchain of what it ran. */
final class Ingredients {
    private final Step step;
    private final Path folder;
    private final ProcessRunner runner;
    private final Map<String, String> before;

    /** To be made between the build and the run. Throws {@link UsageException} for code from elsewhere. */
    Ingredients(Step step, FreshCheckout fresh, ProcessRunner runner) throws IOException {
        this.step = step;
        this.folder = fresh.folder();
        this.runner = runner;
        // A tool that compares revisions observes what they run.
        if (!step.declared().has(Declaration.ALLOW_SHARED) && !step.isBuiltByTool()) {
            fresh.refuseWorkingTree(step.footprint());
            fresh.refuseWorkingTree(step.supportingFootprint());
            fresh.refuseInstalled(step.footprint());
        }
        before = step.footprint().hashes(folder);
    }

    /** Hooks make and change files too, and only the result has the commands with their parameters filled in. */
    Map<String, String> after(Result result) throws IOException {
        Map<String, String> facts = new LinkedHashMap<>();
        Set<String> programs = new TreeSet<>(step.footprint().programsByName());
        programs.addAll(step.supportingFootprint().programsByName());
        facts.putAll(Versions.ofToolchain(programs, step.declared().variables(), folder, runner));

        Map<String, String> after = step.footprint().hashes(folder);
        if (Stream.of("parameter-list", "parameter-scan").anyMatch(step.declared()::has)) {
            List<String> lines = result.benchmarks().stream()
                    .flatMap(benchmark -> Stream.ofNullable(benchmark.id().command()))
                    .distinct()
                    .toList();
            after.putAll(ReferencedFiles.of(lines, List.of(), step.declared().variables())
                    .hashes(folder));
        }
        before.forEach((word, hash) -> facts.put(Source.SHA256 + word, hash));
        after.forEach((word, hash) -> {
            if (!hash.equals(before.get(word))) {
                facts.put(Source.SHA256 + word + (before.containsKey(word) ? " afterwards" : ""), hash);
            }
        });
        return facts;
    }
}
