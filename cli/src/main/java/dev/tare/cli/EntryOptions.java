package dev.tare.cli;

import dev.tare.evidence.suite.Step;
import dev.tare.evidence.suite.SuiteFile;
import dev.tare.process.revision.Repository;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which declared benchmarks to run, and against what. */
final class EntryOptions {
    @Parameters(paramLabel = "NAME", description = "The benchmarks of tare.toml to run (default: all).")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "REVISION",
            description =
                    "Compare each benchmark with this git revision, in place of any that it declares. Repeatable.")
    List<String> against = new ArrayList<>();

    List<Step> steps(SuiteFile file, Path folder) {
        List<Step> steps = file.select(names).stream()
                .map(entry -> Step.measuring(entry, against))
                .toList();
        if (!against.isEmpty()) {
            against.forEach(Repository.around(folder)::resolve);
        }
        return steps;
    }
}
